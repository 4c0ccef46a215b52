import { dayOf, defaultTimeZone } from "./dates";
import { toAsciiDigits } from "./phone";
import { normaliseForSearch } from "./search-text";

const monthNames = ["en", "hi"].map((language) => {
  const names = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
  return Array.from({ length: 12 }, (_, month) =>
    normaliseForSearch(names.format(Date.UTC(2000, month))),
  );
});

/** From 1 to 12, or 0 for a word that is no month. Hindi writes a nasal in two ways. */
function monthOf(word: string): number {
  if (/^\d{1,2}$/.test(word)) return Number(word);
  const spelt = word.replace("म्ब", "ंब");
  const places = monthNames.map((names) => names.findIndex((name) => name.startsWith(spelt)));
  return word.length < 2 || /^[a-z]{2}$/.test(word) ? 0 : Math.max(...places) + 1;
}

/**
 * A calendar day as YYYY-MM-DD, or `undefined` if the text is not one. Figures are read day
 * first, as India writes them, unless the year leads. A two-digit year is too ambiguous to take.
 */
export function parseDay(typed: string): string | undefined {
  const text = normaliseForSearch(toAsciiDigits(typed));
  if (/^\d{4}-\d\d-\d\dt[\d:.]+(z|[+-][\d:]+)$/.test(text)) {
    const instant = new Date(text.toUpperCase());
    const isReal = parseDay(text.slice(0, 10)) && !Number.isNaN(instant.getTime());
    return isReal ? dayOf(instant, defaultTimeZone) : undefined;
  }

  const parts = text
    .replace(/^(\d\d)(\d\d)(\d{4})$/, "$1 $2 $3")
    .replace(/(?<=\d)(st|nd|rd|th)\b/, "")
    .split(/[\s,./\p{Pd}]+/u)
    .filter(Boolean);
  if (parts.length !== 3) return undefined;
  const [first = "", second = "", third = ""] = parts;
  const [year, month, day] = /^\d{4}$/.test(first)
    ? [first, second, third]
    : /^\d/.test(first)
      ? [third, second, first]
      : [third, first, second];
  if (!/^(19|20)\d\d$/.test(year) || !/^\d{1,2}$/.test(day)) return undefined;

  const date = new Date(Date.UTC(Number(year), monthOf(month) - 1, Number(day)));
  const exists = date.getUTCMonth() + 1 === monthOf(month) && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

/** A day (YYYY-MM-DD) as India writes it, which `parseDay` reads back. */
export function formatDay(day: string): string {
  return day.split("-").reverse().join("/");
}
