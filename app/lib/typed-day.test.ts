import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDay, parseDay } from "./typed-day";

test.each([
  "2004-03-07",
  "2004/3/7",
  "07/03/2004",
  "7-3-2004",
  "7.3.2004",
  " 7 3 2004 ",
  "07032004",
  "7 March 2004",
  "7th mar, 2004",
  "07-Mar-2004",
  "March 7, 2004",
  "७/३/२००४",
  "7 मार्च 2004",
  "2004-03-07T00:00:00.000Z",
  "2004-03-06T18:30:00.000Z",
])("%s is 7 March 2004", (typed) => expect(parseDay(typed)).toBe("2004-03-07"));

test.each([
  "",
  "7/3/04",
  "03/27/2004",
  "29/02/2003",
  "31 April 2004",
  "0/3/2004",
  "7/0/2004",
  "7 ju 2004",
  "7 Smarch 2004",
  "March 2004",
  "7/3/1804",
  "2004-02-30T00:00:00Z",
  "2004-03-07T99:00Z",
])("%j is refused", (typed) => expect(parseDay(typed)).toBeUndefined());

test("every day is read back from the ways in which it is written", () => {
  const range = { min: new Date("1900-01-01"), max: new Date("2099-12-31"), noInvalidDate: true };
  fc.assert(
    fc.property(fc.date(range), fc.constantFrom("en-IN", "en-US", "hi-IN"), (date, language) => {
      const day = date.toISOString().slice(0, 10);
      expect(parseDay(formatDay(day))).toBe(day);
      expect(
        parseDay(date.toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" })),
      ).toBe(day);
    }),
  );
});
