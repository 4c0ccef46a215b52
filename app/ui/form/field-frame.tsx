import type { ReactNode } from "react";
import { m } from "~/paraglide/messages.js";
import { useField } from "./form-state";

export interface FieldProps {
  name: string;
  label: ReactNode;
  hint?: ReactNode;
  optional?: boolean;
  /** For the field's place in the form's grid. */
  className?: string;
}

/** What every field shows above its control, and the attributes that tie the two together. */
export function useFieldParts({ name, label, hint, optional }: FieldProps) {
  const { id, error, sent } = useField(name);
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ");
  return {
    id,
    sent,
    aria: {
      "aria-invalid": error ? true : undefined,
      "aria-describedby": describedBy || undefined,
    },
    label: (
      <>
        {label}
        {optional && <span className="font-normal text-quiet"> {m.optional()}</span>}
      </>
    ),
    notes: (
      <>
        {hint && (
          <p id={`${id}-hint`} className="text-small text-quiet">
            {hint}
          </p>
        )}
        {error && (
          <p id={`${id}-error`} className="text-small font-semibold text-danger">
            {error}
          </p>
        )}
      </>
    ),
  };
}

type Control = ReturnType<typeof useFieldParts>["aria"] & {
  id: string;
  name: string;
  required: boolean;
};

/** Label, hint and error, then the control that `children` makes from its attributes. */
export function FieldFrame(
  props: FieldProps & { children(control: Control, sent?: string): ReactNode },
) {
  const { id, sent, aria, label, notes } = useFieldParts(props);
  const control = { id, name: props.name, required: !props.optional, ...aria };
  return (
    <div className={`flex min-w-0 flex-col ${props.className ?? ""}`}>
      <label htmlFor={id} className="text-small font-semibold">
        {label}
      </label>
      {notes}
      <div className="mt-auto pt-1">{props.children(control, sent?.[0])}</div>
    </div>
  );
}

interface OptionsFrameProps extends FieldProps {
  /** `id` belongs on the first option, where the error summary's link leads. */
  children(id: string, sent?: string[]): ReactNode;
}

/** The same for a group of radio buttons or tick boxes. */
export function OptionsFrame(props: OptionsFrameProps) {
  const { id, sent, aria, label, notes } = useFieldParts(props);
  return (
    <fieldset aria-describedby={aria["aria-describedby"]} className={props.className}>
      <legend className="text-small font-semibold">{label}</legend>
      {notes}
      {props.children(id, sent)}
    </fieldset>
  );
}
