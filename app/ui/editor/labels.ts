import type { FieldSpec, FormValue, Text } from "~/lib/field-spec";

export const languages = { en: "English", hi: "Hindi" };

export const nounOf = (group: FieldSpec) => group.noun ?? "entry";

/** "Lesson 3". */
export function entryLabel(group: FieldSpec, index: number): string {
  return `${nounOf(group).replace(/^./, (letter) => letter.toUpperCase())} ${index + 1}`;
}

/** What an entry's first field holds, as far as that is words. */
export function entryTitle({ fields: [first] = [] }: FieldSpec, entry: FormValue): string {
  if (!first || ["richText", "picture", "file", "group"].includes(first.kind)) return "";
  const held = (entry[first.name] ?? "") as Text;
  const text = typeof held === "object" ? held.en : String(held);
  return first.options?.find(({ value }) => value === text)?.label ?? text;
}

/** "Stage 2, Lesson 3, Title in Hindi" for `stages.1.lessons.2.title.hi`. */
export function labelAt(specs: FieldSpec[], path: string): string | undefined {
  const [name, step, ...rest] = path.split(".");
  const spec = specs.find((candidate) => candidate.name === name);
  if (spec?.fields && step) {
    const parts = [entryLabel(spec, Number(step)), labelAt(spec.fields, rest.join("."))];
    return parts.filter(Boolean).join(", ");
  }
  return spec && (step === "hi" ? `${spec.label} in ${languages.hi}` : spec.label);
}
