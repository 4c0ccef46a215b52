// Dates and times as spreadsheets hold them. A string in place of a result says what is wrong.
import { addDays } from "~/lib/days";
import { toAsciiDigits } from "~/lib/phone";
import { parseDay } from "~/lib/typed-day";

export interface Moment {
  day: string;
  /** HH:MM:SS. */
  time: string;
  /** `Z` or ±HH:MM. Without one, the time is the site's. */
  offset?: string;
}

const timePattern =
  /(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(am|pm)? ?(z|utc|ist|[+-]\d\d:?\d\d)?$/;
const figuresPattern = /^(\d{1,2})[-/. ](\d{1,2})[-/. ](?:\d{4}|\d\d)\b/;
const namedOffsets: Record<string, string> = { z: "Z", utc: "Z", ist: "+05:30" };
const twoDigits = (figure: number) => String(figure).padStart(2, "0");

/** Which of its first two figures is the day: 25/03/2026 can only be one, 04/03/2026 either. */
export function dayOrderOf(typed: string): "day-first" | "month-first" | "either" | undefined {
  const [, first = 0, second = 0] = figuresPattern.exec(toAsciiDigits(typed))?.map(Number) ?? [];
  if (first === second) return undefined;
  if (first > 12) return "day-first";
  return second > 12 ? "month-first" : "either";
}

/** A spreadsheet counts days from the end of 1899, and the time as a part of one. */
function fromSerial(serial: number): Moment {
  const seconds = Math.round(serial * 86_400);
  return {
    day: addDays("1899-12-30", Math.floor(seconds / 86_400)),
    time: new Date(seconds * 1000).toISOString().slice(11, 19),
  };
}

/** 05-Jan-26 and 05/01/26 end in their year. It is taken to be at most ten years ahead. */
function withCentury(date: string, thisYear: number): string {
  const [, start, short] =
    /^(\d{1,2}(?:[- /]\p{L}[\p{L}\p{M}]+[- /]|[/.]\d{1,2}[/.]))(\d\d)$/u.exec(date) ?? [];
  if (!start) return date;
  const year = 2000 + Number(short);
  return start + (year > thisYear + 10 ? year - 100 : year);
}

export function readMoment(typed: string, thisYear = new Date().getFullYear()): Moment | string {
  const text = toAsciiDigits(typed).toLowerCase().replace(/\s+/g, " ").trim();
  if (/^[1-6]\d{4}(\.\d+)?$/.test(text)) return fromSerial(Number(text));

  const [clock = "", hour = "0", minute = "00", second = "00", half, zone] =
    timePattern.exec(text) ?? [];
  const date = text
    .slice(0, text.length - clock.length)
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /, "");
  const day = parseDay(withCentury(date, thisYear));
  if (!day) {
    if (dayOrderOf(date) === "month-first")
      return "The month comes before the day. Write the day first, as in 25/03/2026";
    if (/^\d\d-\d\d-\d\d$/.test(date))
      return "The year could be the first figure or the last. Write it with four digits";
    return "This is not a date. Write it as 25/03/2026 or 25 Mar 2026";
  }

  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  const time = `${twoDigits(hours)}:${minute}:${second}`;
  const offset = zone && (namedOffsets[zone] ?? `${zone.slice(0, 3)}:${zone.slice(-2)}`);
  const exists = Number(hour) < 24 && !Number.isNaN(Date.parse(`${day}T${time}${offset ?? "Z"}`));
  return exists ? { day, time, offset } : "There is no such time of day";
}
