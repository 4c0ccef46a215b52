import { dayOf, defaultTimeZone } from "~/lib/dates";

/** Today in India, whose law sets the age of consent. */
export const today = (now = new Date()) => dayOf(now, defaultTimeZone);

/** Whether someone born on this day (YYYY-MM-DD) is under 18. */
export function isMinor(dob: string, now = new Date()): boolean {
  return `${Number(dob.slice(0, 4)) + 18}${dob.slice(4)}` > today(now);
}
