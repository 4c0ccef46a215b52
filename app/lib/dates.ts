import type { Locale } from "./locale";

export const defaultTimeZone = "Asia/Kolkata";

const styles = {
  date: { day: "numeric", month: "long", year: "numeric" },
  dateTime: { day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;
export type DateStyle = keyof typeof styles;

// Making a formatter costs a hundred times more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatter(language: string, style: DateStyle | "day", timeZone: string) {
  const key = `${language} ${style} ${timeZone}`;
  const options = style === "day" ? {} : styles[style];
  const known = formatters.get(key) ?? new Intl.DateTimeFormat(language, { ...options, timeZone });
  formatters.set(key, known);
  return known;
}

export function formatInstant(
  instant: Date,
  { style, locale, timeZone }: { style: DateStyle; locale: Locale; timeZone: string },
): string {
  return formatter(`${locale}-IN`, style, timeZone).format(instant);
}

/** The calendar day of an instant in a zone, as YYYY-MM-DD. */
export function dayOf(instant: Date, timeZone: string): string {
  return formatter("en-CA", "day", timeZone).format(instant);
}

export function addSeconds(instant: Date, seconds: number): Date {
  return new Date(instant.getTime() + seconds * 1000);
}
