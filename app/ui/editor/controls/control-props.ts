import type { FieldSpec } from "~/lib/field-spec";
import type { FieldProps } from "../../form/field-frame";

export interface ControlProps<Value> {
  spec: FieldSpec;
  /** For its frame. The name is the one that the server's errors use. */
  field: FieldProps;
  /** Where it is in the form's value now, which differs from its name once its entry has moved. */
  path: string;
  value: Value | null | undefined;
  onChange(value: Value | null): void;
}

/** A control that had a name would be posted beside the form's one value. */
export const unnamed = { name: undefined };
