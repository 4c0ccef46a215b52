// Field rules shared by every form and call. They take what a form sends (text, blank for
// "nothing") as well as what JSON sends, and word their errors in the language of the request.
import { z } from "zod";
import { m } from "~/paraglide/messages.js";
import { parsePhone, toAsciiDigits } from "./phone";

/** A function, so that the wording is chosen when the input is checked. */
type Message = () => string;

const largestId = 2 ** 31 - 1;

/** Trimmed text that both databases can store; blank and absent are the same thing. */
export function tidy(value: unknown): unknown {
  if (typeof value === "number") return String(value);
  if (typeof value !== "string") return value ?? undefined;
  const storable = value.toWellFormed().replace(/(?![\n\t])\p{Cc}/gu, "");
  return storable.trim() || undefined;
}

function requiredString(required: Message) {
  return z.string({
    error: ({ input }) => (input === undefined ? required() : m.field_not_text()),
  });
}

export function optional<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess(tidy, schema.optional()).optional();
}

interface TextRules {
  required?: Message;
  min?: [length: number, message: Message];
  max?: number;
  multiline?: boolean;
}

export function text({ required = m.field_required, min, max = 200, multiline }: TextRules = {}) {
  const limited = requiredString(required).max(max, { error: () => m.field_too_long({ max }) });
  const checked = min ? limited.min(min[0], { error: () => min[1]() }) : limited;
  return z.preprocess(
    tidy,
    multiline ? checked : checked.overwrite((value) => value.replace(/\s+/g, " ")),
  );
}

export function email(required: Message = m.field_email_required) {
  const error = ({ input }: { input?: unknown }) =>
    input === undefined ? required() : m.field_email_invalid();
  return z.preprocess(tidy, z.email({ error }).max(254, { error }).toLowerCase());
}

export function phone({
  required = m.field_phone_required,
  invalid = m.field_phone_invalid,
}: Record<string, Message> = {}) {
  const digits = requiredString(required).refine(parsePhone, { error: () => invalid() });
  return z.preprocess(
    tidy,
    digits.overwrite((typed) => parsePhone(typed) ?? typed),
  );
}

/** Taken exactly as typed: spaces are part of a password. */
export function password({
  required = m.field_password_required,
  tooShort = m.field_password_short,
}: Record<string, Message> = {}) {
  const max = 128;
  return requiredString(required)
    .min(8, { error: ({ input }) => (input ? tooShort() : required()) })
    .max(max, { error: () => m.field_too_long({ max }) });
}

/** One of a fixed list, in any letter case. */
export function choice<const Option extends string>(
  options: readonly Option[],
  required: Message = m.field_required,
  invalid: Message = () => m.field_choice_invalid({ options: options.join(", ") }),
) {
  const spelt = (value: unknown) =>
    options.find(
      (option) => typeof value === "string" && option.toLowerCase() === value.toLowerCase(),
    ) ?? value;
  return z.preprocess(
    (value) => spelt(tidy(value)),
    z.enum(options, { error: ({ input }) => (input === undefined ? required() : invalid()) }),
  );
}

export function checkbox() {
  const ticked = (value: unknown) =>
    typeof value !== "object" && /^(on|true|yes|1)$/i.test(String(value));
  return z.preprocess(ticked, z.boolean()).default(false);
}

export function wholeNumber({ min = 0, max = largestId } = {}) {
  const error = () => m.field_whole_number({ min, max });
  const asNumber = (value: unknown) => {
    const digits = typeof value === "string" ? toAsciiDigits(value.trim()) : "";
    return /^-?\d+$/.test(digits) ? Number(digits) : value;
  };
  return z.preprocess(asNumber, z.int({ error }).min(min, { error }).max(max, { error }));
}

export function id() {
  return wholeNumber({ min: 1 });
}

/** A form sends one ticked box as a lone value and several as a list. */
export function listOf<Item extends z.ZodType>(item: Item, max = 50) {
  const asList = (value: unknown) => [value].flat().filter((entry) => tidy(entry) !== undefined);
  const error = () => m.field_too_many({ max });
  return z.preprocess(asList, z.array(item).max(max, { error })).default([]);
}

export function translated(rules: TextRules = {}) {
  return z.object({ en: text(rules), hi: optional(text(rules)) });
}
