import type { ReactNode } from "react";
import { type FieldProps, useFieldParts } from "../../form/field-frame";

/** The frame of a field that is made of several controls. */
export function ControlSet({ children, ...field }: FieldProps & { children: ReactNode }) {
  const { id, aria, label, notes } = useFieldParts(field);
  return (
    <fieldset
      id={id}
      tabIndex={-1}
      aria-describedby={aria["aria-describedby"]}
      className={field.className}
    >
      <legend className="text-small font-semibold">{label}</legend>
      {notes}
      <div className="grid grid-cols-1 gap-2 pt-1">{children}</div>
    </fieldset>
  );
}
