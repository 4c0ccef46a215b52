import type { ChangeEventHandler } from "react";
import { m } from "~/paraglide/messages.js";
import { FieldFrame, type FieldProps, OptionsFrame, useFieldParts } from "./field-frame";

export interface Option {
  value: string;
  label: string;
}

/** From a table of values and their messages. */
export function optionsOf(labels: Record<string, () => string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label: label() }));
}

interface ChoiceProps extends FieldProps {
  options: Option[];
  defaultValue?: string;
}

export function SelectField(
  props: ChoiceProps & { autoComplete?: string; onChange?: ChangeEventHandler<HTMLSelectElement> },
) {
  const { options, defaultValue, autoComplete, onChange, ...field } = props;
  return (
    <FieldFrame {...field}>
      {(control, sent) => (
        <select
          {...control}
          {...{ autoComplete, onChange }}
          defaultValue={sent ?? defaultValue}
          className="input"
        >
          <option value="">{m.choose_one()}</option>
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </FieldFrame>
  );
}

/** For up to about five options, which are then all in sight. */
export function RadioField({ options, defaultValue, ...field }: ChoiceProps) {
  return (
    <OptionsFrame {...field}>
      {(id, sent) => (
        <div className="mt-1 flex flex-wrap gap-2">
          {options.map((option, index) => (
            <label key={option.value} className="choice">
              <input
                type="radio"
                id={index === 0 ? id : undefined}
                name={field.name}
                value={option.value}
                defaultChecked={option.value === (sent ? sent[0] : defaultValue)}
                className="tick"
              />
              {option.label}
            </label>
          ))}
        </div>
      )}
    </OptionsFrame>
  );
}

export function CheckboxField({
  defaultChecked,
  ...field
}: FieldProps & { defaultChecked?: boolean }) {
  const { id, sent, aria, label, notes } = useFieldParts(field);
  return (
    <div className={field.className}>
      <label className="flex min-h-11 items-center gap-3 text-small">
        <input
          type="checkbox"
          id={id}
          name={field.name}
          defaultChecked={sent ? sent.length > 0 : defaultChecked}
          className="tick"
          {...aria}
        />
        <span>{label}</span>
      </label>
      {notes}
    </div>
  );
}
