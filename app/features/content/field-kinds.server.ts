// The kinds of field that a collection is made of. Each knows how it is checked and how it is shown.
import { z } from "zod";
import { iconPattern } from "~/lib/covers";
import * as rules from "~/lib/fields";
import { localPath } from "~/lib/local-path";
import { type Locale, translate } from "~/lib/locale";
import { translatedMarkdown } from "~/platform/rich-text";

export interface Field<Stored = unknown, Shown = unknown> {
  kind:
    | "words"
    | "paragraph"
    | "lines"
    | "richText"
    | "plain"
    | "tags"
    | "picture"
    | "icon"
    | "link"
    | "number"
    | "day"
    | "choice"
    | "course";
  label: string;
  isOptional?: boolean;
  /** For a choice: its values and what staff see for them. */
  options?: Record<string, string>;
  schema: z.ZodType<Stored>;
  show(stored: Stored, locale: Locale): Shown;
}

function field<Stored, Shown>(
  kind: Field["kind"],
  schema: z.ZodType<Stored>,
  show: (stored: Stored, locale: Locale) => Shown,
) {
  return (label: string): Field<Stored, Shown> => ({ kind, label, schema, show });
}

const asStored = <Value>(value: Value) => value;
const longText = rules.translated({ max: 5000, multiline: true });
const isWebAddress = (value: string) => /^https?:\/\//i.test(value) && URL.canParse(value);

export const words = field("words", rules.translated(), translate);
export const paragraph = field("paragraph", longText, translate);
/** A short list, typed one entry a line. */
export const lines = field("lines", longText, (text, locale) =>
  translate(text, locale).split(/\s*\n\s*/),
);
export const richText = field("richText", translatedMarkdown, translate);

/** The same in both languages. */
export const plain = field("plain", rules.text(), asStored);
export const tags = field("tags", rules.listOf(rules.text()), asStored);
export const number = field("number", z.coerce.number().min(0), asStored);
/** Out of five. */
export const rating = field("number", z.coerce.number().min(1).max(5), asStored);
export const day = field("day", z.iso.date(), asStored);
export const course = field("course", rules.id(), asStored);
export const icon = field("icon", z.string().regex(iconPattern), asStored);
export const picture = field("picture", rules.text().refine(localPath), asStored);
export const link = field(
  "link",
  rules
    .text({ max: 2000 })
    .refine((value) => isWebAddress(value) || localPath(value), "Start the address with https://"),
  asStored,
);

export function choice<const Value extends string>(label: string, options: Record<Value, string>) {
  const schema = rules.choice(Object.keys(options) as Value[]);
  return { ...field("choice", schema, asStored<Value>)(label), options };
}

export const tint = (label: string) =>
  choice(label, {
    indigo: "Indigo",
    marigold: "Marigold",
    rose: "Rose",
    green: "Green",
    plum: "Plum",
  });

export function optional<Stored, Shown>(
  inner: Field<Stored, Shown>,
): Field<Stored | undefined, Shown | undefined> {
  return {
    ...inner,
    isOptional: true,
    schema: rules.optional(inner.schema),
    show: (stored, locale) => (stored === undefined ? undefined : inner.show(stored, locale)),
  };
}
