import type { ComponentProps } from "react";
import { FieldFrame, type FieldProps } from "./field-frame";
import { useField } from "./form-state";

type TextFieldProps = FieldProps & ComponentProps<"input">;

export function TextField({ name, label, hint, optional, className, ...input }: TextFieldProps) {
  return (
    <FieldFrame {...{ name, label, hint, optional, className }}>
      {(control, sent) => (
        <input
          {...control}
          {...input}
          defaultValue={sent ?? input.defaultValue}
          className="input"
        />
      )}
    </FieldFrame>
  );
}

export function EmailField(props: TextFieldProps) {
  return (
    <TextField
      type="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

export function PhoneField(props: TextFieldProps) {
  return <TextField type="tel" autoComplete="tel-national" {...props} />;
}

export function PasswordField({ isNew, ...props }: TextFieldProps & { isNew?: boolean }) {
  return (
    <TextField
      type="password"
      autoComplete={isNew ? "new-password" : "current-password"}
      {...props}
    />
  );
}

export function TextArea(props: FieldProps & ComponentProps<"textarea">) {
  const { name, label, hint, optional, className, ...textarea } = props;
  return (
    <FieldFrame {...{ name, label, hint, optional, className }}>
      {(control, sent) => (
        <textarea
          rows={4}
          {...control}
          {...textarea}
          defaultValue={sent ?? textarea.defaultValue}
          className="input"
        />
      )}
    </FieldFrame>
  );
}

/** Keeps its value through a refusal, like any other field. */
export function HiddenField({ name, value }: { name: string; value?: string | number }) {
  const { sent } = useField(name);
  return <input type="hidden" name={name} value={sent?.[0] || value || ""} />;
}
