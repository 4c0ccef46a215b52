import { expect, test } from "vitest";
import { instantAt, wallClockAt } from "./wall-clock";

test.each([
  ["2027-04-01T00:00", "Asia/Kolkata", "2027-03-31T18:30:00.000Z"],
  ["2027-03-14T03:30", "America/New_York", "2027-03-14T07:30:00.000Z"],
])("%s in %s is %s", (clock, zone, instant) => {
  expect(instantAt(clock, zone).toISOString()).toBe(instant);
  expect(wallClockAt(new Date(instant), zone)).toBe(clock);
});
