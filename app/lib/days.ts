// Calendar days, written YYYY-MM-DD. They belong to no zone, and compare as text.

const dayMs = 86_400_000;

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * dayMs).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / dayMs;
}

const dayStyle = new Intl.DateTimeFormat("en-IN", {
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** 5 Jan 2027, for staff screens. */
export function formatDay(day: string): string {
  return dayStyle.format(new Date(day));
}

// Making a formatter costs a hundred times more than using one.
const offsetFormatters = new Map<string, Intl.DateTimeFormat>();

function offsetMs(instant: number, timeZone: string): number {
  const formatter =
    offsetFormatters.get(timeZone) ??
    new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  offsetFormatters.set(timeZone, formatter);
  const offset = /[+-]\d\d:\d\d/.exec(formatter.format(instant))?.[0] ?? "Z";
  return -Date.parse(`1970-01-01T00:00${offset}`);
}

/**
 * The instant at which clocks in a zone show this day and time (HH:MM). Where clocks change, a time
 * that comes twice means the first, and one that is skipped moves on by the gap.
 */
export function instantAt(day: string, time: string, timeZone: string): Date {
  const shown = Date.parse(`${day}T${time}Z`);
  const byEarlier = shown - offsetMs(shown - dayMs, timeZone);
  const byLater = shown - offsetMs(shown + dayMs, timeZone);
  const fits = (instant: number) => instant + offsetMs(instant, timeZone) === shown;
  return new Date(fits(byLater) && !fits(byEarlier) ? byLater : byEarlier);
}
