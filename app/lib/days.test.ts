import fc from "fast-check";
import { expect, test } from "vitest";
import { dayOf } from "./dates";
import { addDays, daysBetween, instantAt } from "./days";

const instants = fc.date({
  min: new Date("2015-01-01"),
  max: new Date("2040-01-01"),
  noInvalidDate: true,
});
const zones = fc.constantFrom(
  "Asia/Kolkata",
  "Asia/Kathmandu",
  "UTC",
  "Europe/London",
  "America/Santiago",
  "America/St_Johns",
  "Pacific/Kiritimati",
);

test("every instant lies between the midnights of its own day", () => {
  fc.assert(
    fc.property(instants, zones, (instant, zone) => {
      const day = dayOf(instant, zone);
      const midnight = instantAt(day, "00:00", zone);
      expect(+midnight).toBeLessThanOrEqual(+instant);
      expect(+instantAt(addDays(day, 1), "00:00", zone)).toBeGreaterThan(+instant);
      expect(dayOf(new Date(+midnight - 1), zone)).toBe(addDays(day, -1));
    }),
  );
});

test("adding days and counting them agree", () => {
  fc.assert(
    fc.property(instants, fc.integer({ min: -800, max: 800 }), (instant, days) => {
      const day = dayOf(instant, "UTC");
      expect(daysBetween(day, addDays(day, days))).toBe(days);
    }),
  );
});

test.each([
  ["2027-01-05", "19:00", "Asia/Dubai", "2027-01-05T15:00Z"],
  ["2028-02-29", "00:00", "Asia/Kolkata", "2028-02-28T18:30Z"],
  // The hour that is skipped, and the hour that comes twice.
  ["2027-03-28", "01:30", "Europe/London", "2027-03-28T01:30Z"],
  ["2027-10-31", "01:30", "Europe/London", "2027-10-31T00:30Z"],
  ["2027-03-28", "09:00", "Europe/London", "2027-03-28T08:00Z"],
])("%s %s in %s is %s", (day, time, zone, instant) => {
  expect(instantAt(day, time, zone)).toEqual(new Date(instant));
});
