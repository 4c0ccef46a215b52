import fc from "fast-check";
import { expect, test } from "vitest";
import { addSeconds, dayOf, formatInstant } from "./dates";

const timeZone = "Asia/Kolkata";

test("the day in India is the UTC day five and a half hours on", () => {
  const instants = fc.date({
    min: new Date("1950-01-01"),
    max: new Date("2100-01-01"),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(instants, (instant) => {
      expect(dayOf(instant, timeZone)).toBe(addSeconds(instant, 19_800).toISOString().slice(0, 10));
    }),
  );
});

test("dates are written day first, in both languages", () => {
  const justAfterMidnight = new Date("2027-03-31T18:31:00Z");
  const written = (locale) => formatInstant(justAfterMidnight, { style: "date", locale, timeZone });
  expect([written("en"), written("hi")]).toEqual(["1 April 2027", "1 अप्रैल 2027"]);
});
