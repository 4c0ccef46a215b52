import { dayOf } from "~/lib/dates";
import { addDays, instantAt } from "~/lib/days";
import type { Chance } from "./chance";

/** From January: admissions peak after the board results, and sag around Diwali. */
const monthWeights = [11, 8, 7, 11, 15, 17, 15, 11, 9, 7, 6, 8];
/** From Sunday. */
const weekdayWeights = [6, 12, 11, 10, 10, 9, 11];

const minuteMs = 60_000;
const minutesInDay = 24 * 60;

/** The year that ends today. A time of day is given in minutes after midnight. */
export function createCalendar(now: Date, timeZone: string, chance: Chance) {
  const today = dayOf(now, timeZone);
  const daysAgo = (days: number) => addDays(today, -days);
  const midnights = new Map<string, number>();

  function midnightOf(day: string): number {
    const midnight = midnights.get(day) ?? instantAt(day, "00:00", timeZone).getTime();
    midnights.set(day, midnight);
    return midnight;
  }

  /** When something happened. Today's hours are squeezed into the part of it that has passed. */
  function past(day: string, minute = chance.between(10 * 60, 19 * 60)): Date {
    const midnight = midnightOf(day);
    const pace = day === today ? (now.getTime() - midnight) / minutesInDay : minuteMs;
    return new Date(midnight + minute * pace);
  }

  return {
    today,
    timeZone,
    past,
    daysAgo,
    planned: (day: string, minute: number) => new Date(midnightOf(day) + minute * minuteMs),
    /**
     * A day for each of `count` arrivals, in order, following the seasons and the week. `from` and
     * `to` count days ago.
     */
    spread(count: number, { from = 364, to = 0 } = {}): string[] {
      const period = Array.from({ length: from - to + 1 }, (_, index) => daysAgo(from - index));
      const weights = period.map((day) => {
        const date = new Date(day);
        const usual =
          (monthWeights[date.getUTCMonth()] ?? 0) * (weekdayWeights[date.getUTCDay()] ?? 0);
        return usual * chance.between(70, 130);
      });
      const total = weights.reduce((sum, weight) => sum + weight);
      const days: string[] = [];
      let passed = 0;
      for (const [index, day] of period.entries()) {
        passed += weights[index] ?? 0;
        while (days.length < Math.round((count * passed) / total)) days.push(day);
      }
      return days;
    },
  };
}
