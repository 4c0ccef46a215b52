// The kinds of field that editable things are made of. Each takes a label, then its notes.
import { z } from "zod";
import type { Db } from "~/db/connection";
import { iconPattern } from "~/lib/covers";
import type { FieldKind, Option, UploadedFile } from "~/lib/field-spec";
import * as rules from "~/lib/fields";
import { localPath } from "~/lib/local-path";
import { type Translated, translate } from "~/lib/locale";
import { formatCount, toPaise, toRupees } from "~/lib/money";
import { toAsciiDigits } from "~/lib/phone";
import { parseDay } from "~/lib/typed-day";
import { translatedHtml, translatedMarkdown } from "../rich-text";
import {
  defineField,
  type Field,
  type Fields,
  isBlank,
  type Notes,
  type StoredOf,
  schemaOf,
  storedAs,
  toFormValue,
} from "./field";

export { optional, storedAs, withRule } from "./field";

type Limited = Notes & { max?: number };

function simple<Stored>(kind: FieldKind, schema: z.ZodType<Stored>) {
  return (label: string, notes?: Notes) => defineField({ kind, label, ...notes }, schema);
}

function inBothLanguages(spec: Field["spec"], schema: z.ZodType<Translated>) {
  // A field that was never touched is then refused under its English box.
  const filled = z.preprocess((value) => value ?? {}, schema);
  return { ...defineField({ ...spec, translated: true }, filled), show: translate };
}

export function words(label: string, { max = 200, ...notes }: Limited = {}) {
  return inBothLanguages({ kind: "line", label, max, ...notes }, rules.translated({ max }));
}

export function paragraph(label: string, { max = 5000, ...notes }: Limited = {}) {
  const schema = rules.translated({ max, multiline: true });
  return inBothLanguages({ kind: "paragraph", label, max, ...notes }, schema);
}

/** A short list, typed one entry a line. */
export function lines(label: string, notes?: Limited): Field<Translated, string[]> {
  const text = paragraph(label, notes);
  return {
    ...text,
    spec: { ...text.spec, kind: "lines" },
    show: (stored, locale) => translate(stored, locale).split(/\s*\n\s*/),
  };
}

export function richText(label: string, notes?: Notes): Field<Translated, string> {
  const field = inBothLanguages({ kind: "richText", label, ...notes }, translatedHtml);
  return { ...field, starterSchema: translatedMarkdown };
}

/** A line that is the same in both languages. */
export function plain(label: string, { max = 200, ...notes }: Limited = {}) {
  return defineField({ kind: "line", label, max, ...notes }, rules.text({ max }));
}

export function tags(label: string, { max = 50, ...notes }: Limited = {}) {
  const spec = { kind: "tags", label, max, optional: true, ...notes } as const;
  return defineField(spec, rules.listOf(rules.text(), max));
}

/** Takes 1,49,999, ₹ 499.50 and Devanagari digits. A comma is never a decimal point. */
function typedNumber(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const digits = toAsciiDigits(value).replace(/^\s*(₹|rs\.?)|\/-\s*$|\s/gi, "");
  const isNumber = /^-?(\d+|\d{1,3}(,\d{2,3})*,\d{3}|(?=\.))(\.\d+)?$/.test(digits);
  return isNumber ? Number(digits.replaceAll(",", "")) : value;
}

type Range = Notes & { min?: number; max?: number; whole?: boolean };

export function number(label: string, { min = 0, max = 1e9, whole, ...notes }: Range = {}) {
  const error = `Give a ${whole ? "whole " : ""}number from ${formatCount(min)} to ${formatCount(max)}`;
  const inRange = (whole ? z.int({ error }) : z.number({ error })).min(min, error).max(max, error);
  return defineField({ kind: "number", label, ...notes }, z.preprocess(typedNumber, inRange));
}

export const rating = (label: string, notes?: Notes) => number(label, { min: 1, max: 5, ...notes });

/** Typed in rupees and stored in paise. */
export function rupees(label: string, notes?: Notes) {
  const amount = number(label, { max: 1e7 }).schema.refine(
    (typed) => toRupees(toPaise(typed)) === typed,
    "Give at most two digits after the point",
  );
  return storedAs(defineField({ kind: "rupees", label, ...notes }, amount), toPaise, toRupees);
}

const textThat = (holds: (text: string) => unknown, advice: string, max = 200) =>
  rules.text({ max }).refine(holds, advice);
const isLink = (text: string) =>
  (/^https?:\/\//i.test(text) && URL.canParse(text)) || localPath(text);

export const tick = simple("tick", rules.checkbox());
export const email = simple("email", rules.email());
export const phone = simple("phone", rules.phone());
export const link = simple("link", textThat(isLink, "Start the address with https://", 2000));
export const picture = simple("picture", textThat(localPath, "Upload a picture"));
export const icon = simple(
  "icon",
  textThat((name) => iconPattern.test(name), "Choose an icon from the list"),
);
export const colour = simple(
  "colour",
  textThat((code) => /^#[\da-f]{6}$/i.test(code), "Give a colour such as #22357F"),
);
export const day = simple(
  "day",
  textThat(parseDay, "Give a date such as 31/03/2027").transform(
    (typed) => parseDay(typed) ?? typed,
  ),
);
export const file = simple<UploadedFile>(
  "file",
  z.object({ name: rules.text({ max: 255 }), key: rules.optional(rules.text()) }, "Upload a file"),
);

export function instant(label: string, notes?: Notes) {
  const iso = z.iso.datetime({ offset: true, error: "Give a date and a time" });
  return storedAs(
    defineField({ kind: "instant", label, ...notes }, iso),
    (text) => new Date(text),
    (date) => date.toISOString(),
  );
}

const optionsOf = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
const chooseOne = () => "Choose one";

export function choice<const Value extends string>(
  label: string,
  labels: Record<Value, string>,
  notes?: Notes,
) {
  const schema = rules.choice(Object.keys(labels) as Value[], chooseOne);
  return defineField({ kind: "choice", label, options: optionsOf(labels), ...notes }, schema);
}

type Several = Limited & { min?: number };

function severalOf<Value>(one: Field<Value>, { min = 0, max = 50 }: Several) {
  const schema = rules
    .listOf(one.schema, max)
    .transform((chosen) => [...new Set(chosen)])
    .refine((chosen) => chosen.length >= min, `Choose at least ${min}`);
  const field = defineField({ ...one.spec, kind: "choices", max, optional: min === 0 }, schema);
  return { ...field, loadOptions: one.loadOptions, toForm: (all: Value[]) => all.map(String) };
}

export function choices<const Value extends string>(
  label: string,
  labels: Record<Value, string>,
  { min, max, ...notes }: Several = {},
): Field<Value[], Value[]> {
  return severalOf(choice(label, labels, notes), { min, max });
}

/** Every row that may be referred to, hidden ones too, so that an old choice can be saved again. */
type LoadRows = (db: Db) => Promise<{ id: number; label: string }[]>;

/** A choice among the rows of a table, stored as an id. */
export function reference(label: string, load: LoadRows, notes?: Notes): Field<number, number> {
  const id = rules.text({ required: chooseOne }).pipe(rules.id() as z.ZodType<number, string>);
  return {
    ...defineField({ kind: "choice", label, ...notes }, id),
    toForm: String,
    loadOptions: async (db) => (await load(db)).map(({ id, label }) => ({ value: `${id}`, label })),
  };
}

export function references(
  label: string,
  load: LoadRows,
  { min, max, ...notes }: Several = {},
): Field<number[], number[]> {
  return severalOf(reference(label, load, notes), { min, max });
}

export const tint = (label: string, notes?: Notes) =>
  choice(
    label,
    { indigo: "Indigo", marigold: "Marigold", rose: "Rose", green: "Green", plum: "Plum" },
    notes,
  );

type Entry<Declared extends Fields> = StoredOf<Declared> & { id?: number };

/** Entries that staff add, order and remove. An `id` comes from the sender: check whose it is. */
export function group<Declared extends Fields>(
  label: string,
  { fields, min = 0, max = 100, ...notes }: Several & { noun: string; fields: Declared },
): Field<Entry<Declared>[], Entry<Declared>[]> {
  const entry = schemaOf(fields).extend({ id: rules.id().optional() });
  const entries = z
    .array(entry)
    .min(min, `Add at least ${min}`)
    .max(max, `Keep to ${max} or fewer`);
  const schema = z.preprocess(
    (value) => (!Array.isArray(value) && isBlank(value) ? [] : value),
    entries,
  );
  const spec = { kind: "group", label, max, optional: min === 0, ...notes } as const;
  return {
    ...defineField(spec, schema as unknown as z.ZodType<Entry<Declared>[]>),
    fields,
    toForm: (all) =>
      all.map((one) => ({ ...(one.id && { id: one.id }), ...toFormValue(fields, one) })),
  };
}
