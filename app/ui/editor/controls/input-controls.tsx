import { type ComponentProps, useState } from "react";
import type { FieldKind } from "~/lib/field-spec";
import { FieldFrame, type FieldProps } from "../../form/field-frame";
import { useSiteFacts } from "../../site-facts";
import { type ControlProps, unnamed } from "./control-props";
import { instantAt, wallClockAt } from "./wall-clock";

interface InputProps extends ComponentProps<"input"> {
  field: FieldProps;
  onType(text: string): void;
}

/** Its children stand inside the box, before the text. */
function Input({ field, onType, children, ...input }: InputProps) {
  return (
    <FieldFrame {...field}>
      {(control) => (
        <div className="relative">
          {children && (
            <span className="absolute inset-y-0 left-0 grid w-11 place-items-center">
              {children}
            </span>
          )}
          <input
            {...control}
            {...unnamed}
            {...input}
            autoComplete="off"
            onChange={(event) => onType(event.target.value)}
            className={children ? "input pl-11" : "input"}
          />
        </div>
      )}
    </FieldFrame>
  );
}

const exact = { autoCapitalize: "none", spellCheck: false };
const inputs: Partial<Record<FieldKind, ComponentProps<"input">>> = {
  number: { inputMode: "decimal" },
  rupees: { inputMode: "decimal", children: "₹" },
  day: { type: "date" },
  link: { inputMode: "url", ...exact },
  email: { inputMode: "email", ...exact },
  phone: { type: "tel" },
};

export function InputControl({
  spec,
  field,
  value,
  onChange,
}: Omit<ControlProps<string | number>, "onChange"> & { onChange(text: string): void }) {
  return <Input field={field} {...inputs[spec.kind]} value={value ?? ""} onType={onChange} />;
}

export function TagsControl({ field, value, onChange }: ControlProps<string[]>) {
  return (
    <Input
      field={{ ...field, hint: field.hint ?? "Separate them with commas" }}
      defaultValue={value?.join(", ")}
      onType={(text) => onChange(text.split(",").flatMap((tag) => tag.trim() || []))}
    />
  );
}

export function InstantControl({ field, value, onChange }: ControlProps<string>) {
  const { timeZone } = useSiteFacts();
  const [clock, setClock] = useState(() => (value ? wallClockAt(new Date(value), timeZone) : ""));
  return (
    <Input
      field={{ ...field, hint: field.hint ?? `In the site's time zone, ${timeZone}` }}
      type="datetime-local"
      max="9999-12-31T23:59"
      value={clock}
      onType={(text) => {
        setClock(text);
        // While its year is being typed, it is no instant yet.
        const instant = instantAt(text, timeZone);
        onChange(text ? instant.toJSON() : null);
      }}
    />
  );
}

export function ColourControl({ spec, field, value, onChange }: ControlProps<string>) {
  return (
    <Input field={field} {...exact} placeholder="#RRGGBB" value={value ?? ""} onType={onChange}>
      <input
        type="color"
        aria-label={`Pick ${spec.label.toLowerCase()}`}
        value={value?.match(/^#[\da-f]{6}$/i)?.[0] ?? "#000000"}
        onChange={(event) => onChange(event.target.value.toUpperCase())}
        className="size-8 cursor-pointer"
      />
    </Input>
  );
}
