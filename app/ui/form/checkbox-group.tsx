import type { Option } from "./choice-fields";
import { type FieldProps, OptionsFrame } from "./field-frame";

interface CheckboxGroupProps extends FieldProps {
  options: (Option & { hint?: string })[];
  defaultValue?: readonly string[];
}

/** Tick boxes that share a name, which `listOf` reads as a list. */
export function CheckboxGroup({ options, defaultValue = [], ...field }: CheckboxGroupProps) {
  return (
    <OptionsFrame {...field}>
      {(id, sent) => (
        <div className="mt-1 grid gap-2 sm:grid-cols-2">
          {options.map((option, index) => (
            <label key={option.value} className="choice py-2">
              <input
                type="checkbox"
                id={index === 0 ? id : undefined}
                name={field.name}
                value={option.value}
                defaultChecked={(sent ?? defaultValue).includes(option.value)}
                className="tick"
              />
              <span className="leading-tight">
                <span className="font-medium">{option.label}</span>{" "}
                {option.hint && (
                  <span className="block text-caption text-quiet">{option.hint}</span>
                )}
              </span>
            </label>
          ))}
        </div>
      )}
    </OptionsFrame>
  );
}
