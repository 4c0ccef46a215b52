// Rules for a spreadsheet's cells, where those of a form's fields are not enough.
import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { email, phone, text } from "~/lib/fields";
import { toAsciiDigits } from "~/lib/phone";
import { normaliseForSearch } from "~/lib/search-text";
import { rupees } from "../editing/field-kinds";
import { readMoment } from "./read-dates";

/** Letters and digits alone, so that "E-mail ID" and "email_id" are one spelling. */
export const plainSpelling = (typed: string) =>
  normaliseForSearch(typed).replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/** What people and programs write in a cell that has no value. */
export const isBlank = (cell: string) =>
  /^(\p{Pd}*|[nN]\/[aA]|NA|NaN|nan|NULL|null|\\N)$/u.test(cell);

/** Without a terminal's colours, and with a number such as 4.52001E+05 written out if no digit is lost. */
export function plainCell(cell: string): string {
  const [, decimals = "", exponent] = /^\d\.(\d+)e\+(\d\d?)$/i.exec(cell) ?? [];
  return decimals.length >= Number(exponent)
    ? String(Number(cell))
    : stripVTControlCharacters(cell);
}

/** What a spreadsheet did to a value, where that is why it cannot be read. */
export function damageIn(cell: string): string | undefined {
  if (/^\d([.,]\d+)?e\+\d+$/i.test(cell)) {
    return "The spreadsheet shortened this number, and its last digits are lost. Format the column as text, then enter it again";
  }
  if (/^#(name\?|n\/a|(ref|value|error|num|null|div\/0)!|#+)$/i.test(cell)) {
    return "The spreadsheet saved an error in place of the value";
  }
  if (/\ufffd|^\?\?[? ]*$/.test(cell)) {
    return "Its letters were lost when the file was saved. Save the original as CSV UTF-8 or xlsx";
  }
  return undefined;
}

/** A rule from a function that gives a value, or a string that says what is wrong. */
export function readBy<Value extends object | number>(read: (typed: string) => Value | string) {
  return text().transform((typed, context) => {
    const result = read(typed);
    if (typeof result !== "string") return result;
    context.addIssue(result);
    return z.NEVER;
  });
}

/** For a phone or a PIN code that a spreadsheet took for a quantity: 4,52,001 or 452001.0. */
export const digitsCell = z
  .string()
  .overwrite((typed) => typed.normalize("NFKC").replace(/^'|(?<=\d{6})\.0+$|,(?=\d{2,3}\b)/g, ""));

export const phoneCell = digitsCell
  // Facebook writes `p:` before a phone.
  .overwrite((typed) => typed.replace(/^(p|tel):/i, ""))
  .refine(
    (typed) => !/\d{5}\s*[,/;&]\s*\+?\d{5}.*\d{5}/.test(typed),
    "There are two numbers here. Keep one",
  )
  .pipe(
    phone({ invalid: () => "This is not an Indian phone number of ten digits" }) as z.ZodType<
      string,
      string
    >,
  );

export const emailCell = z.preprocess((typed) => String(typed).replace(/^mailto:/i, ""), email());

export const momentCell = readBy(readMoment);
export const dayCell = momentCell.transform(({ day }) => day);

/** One of a fixed list, by its key, its label or another word for it. */
export function choiceCell<Key extends string>(
  labels: Record<Key, string>,
  synonyms: Partial<Record<NoInfer<Key>, string[]>> = {},
) {
  const keys = new Map(
    (Object.keys(labels) as Key[]).flatMap((key) =>
      [key, labels[key], ...(synonyms[key] ?? [])].map((spelt) => [plainSpelling(spelt), key]),
    ),
  );
  return z
    .string()
    .refine(
      (typed) => keys.has(plainSpelling(typed)),
      `Write one of these: ${Object.values(labels).join(", ")}`,
    )
    .transform((typed) => keys.get(plainSpelling(typed)) as Key);
}

export function listCell<Item>(item: z.ZodType<Item>, separator = /[,;|\n]/) {
  const split = (typed: unknown) =>
    [
      ...new Set(
        String(typed)
          .split(separator)
          .map((part) => part.trim()),
      ),
    ].filter(Boolean);
  return z.preprocess(split, z.array(item).max(50, "There are more than 50 of them"));
}

const price = rupees("Price").schema;

/** An amount in paise, or what is wrong with it. */
export function readRupees(typed: string): number | string {
  const bare = toAsciiDigits(typed.normalize("NFKC"))
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/^(₹|rs\.?|inr|रु\.?)|(\/-|₹|rs\.?|inr|rupees|रुपये)+$/g, "");
  if (/^(free|मुफ़्त|निःशुल्क)$/.test(bare)) return 0;
  if (/^[\d.]+,\d\d?$|^\d{1,3}(\.\d{3})+$/.test(bare)) {
    return "It is unclear which mark is the decimal point. Write the amount as 4999 or 4,999.50";
  }
  const { data: paise } = price.safeParse(bare);
  return paise ?? "This is not an amount from ₹0 to ₹1 crore. Write it as 4999 or ₹4,999.50";
}
