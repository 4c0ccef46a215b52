import type { FieldSpec, Text } from "~/lib/field-spec";

/** What a field's value says, where it is plain text or a choice. */
export function wordsOf({ kind, options }: FieldSpec, value: unknown): Text | undefined {
  if (kind === "choice") return options?.find((option) => option.value === value)?.label;
  if (kind === "tags") return (value as string[] | undefined)?.join(", ");
  return ["line", "paragraph", "lines"].includes(kind) ? (value as Text | undefined) : undefined;
}
