import type { FormValue } from "~/lib/field-spec";

/** A copy that shares every untouched part, so that only the edited control is drawn again. */
export function withValueAt(whole: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withValueAt((whole as FormValue | undefined)?.[step], rest, value);
  return Array.isArray(whole)
    ? whole.with(Number(step), inner)
    : { ...(whole as FormValue), [step]: inner };
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a ?? "") === JSON.stringify(b ?? "");
}
