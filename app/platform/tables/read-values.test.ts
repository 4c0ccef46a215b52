import fc from "fast-check";
import { expect, test } from "vitest";
import { daysBetween, formatDay } from "~/lib/days";
import { formatRupees } from "~/lib/money";
import { readMoment } from "./read-dates";
import { damageIn, phoneCell, readRupees } from "./read-values";

const days = fc
  .date({ min: new Date("1940-01-01"), max: new Date("2036-12-31"), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));

test("a day is the same in every spelling", () => {
  fc.assert(
    fc.property(days, (day) => {
      const [yyyy, mm, dd] = day.split("-");
      const [, month] = formatDay(day).split(" ");
      const yy = yyyy.slice(2);
      const serial = String(daysBetween("1899-12-30", day));
      for (const typed of [
        day,
        `${dd}/${mm}/${yyyy}`,
        `${+dd}.${+mm}.${yy}`,
        `${dd}-${month}-${yy}`,
        `${month} ${dd}, ${yyyy}`,
        `${day} 00:00:00`,
        serial,
      ]) {
        expect(readMoment(typed, 2027), typed).toEqual({ day, time: "00:00:00" });
      }
    }),
  );
});

test.for([
  ["25/03/2026 6:05 PM", { day: "2026-03-25", time: "18:05:00" }],
  ["25/03/2026, 12:30:15 am", { day: "2026-03-25", time: "00:30:15" }],
  ["46106.75", { day: "2026-03-25", time: "18:00:00" }],
  ["2026-03-25T23:10:00-0700", { day: "2026-03-25", time: "23:10:00", offset: "-07:00" }],
  ["03/25/2026", expect.stringContaining("month comes before the day")],
  ["26-03-25", expect.stringContaining("four digits")],
  ["31/02/2026", expect.stringContaining("not a date")],
  ["25/03/2026 25:00", "There is no such time of day"],
])("the date %s", ([typed, expected]) => {
  expect(readMoment(typed, 2027)).toEqual(expected);
});

test("an amount is the same in every spelling", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e9 }), (paise) => {
      const shown = formatRupees(paise);
      const western = (paise / 100).toLocaleString("en-US");
      for (const typed of [
        shown,
        `Rs. ${shown.slice(1)}/-`,
        `${western} INR`,
        String(paise / 100),
      ]) {
        expect(readRupees(typed), typed).toBe(paise);
      }
    }),
  );
});

test.for(["1.234", "12,50", "1.234,50"])("the amount %s is not guessed at", (typed) => {
  expect(readRupees(typed)).toMatch("decimal point");
});

test("a phone is the same in every spelling", () => {
  fc.assert(
    fc.property(fc.integer({ min: 6e9, max: 1e10 - 1 }), (number) => {
      const phone = String(number);
      for (const typed of [
        `p:+91${phone}`,
        `0${phone}`,
        `${phone}.0`,
        `'${phone}`,
        number.toLocaleString("en-IN"),
        `+91 ${phone.slice(0, 5)}-${phone.slice(5)}`,
      ]) {
        expect(phoneCell.parse(typed), typed).toBe(phone);
      }
    }),
  );
});

test("any text gives a value or a cause", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."0123459 :/.,-+tzमई₹") }), (typed) => {
      const [moment, paise] = [readMoment(typed), readRupees(typed)];
      if (typeof moment !== "string")
        expect(Date.parse(`${moment.day}T${moment.time}Z`)).not.toBeNaN();
      if (typeof paise !== "string") expect(Number.isInteger(paise) && paise >= 0).toBe(true);
    }),
  );
});

test.for([
  ["9.88E+09", "last digits are lost"],
  ["#NAME?", "saved an error"],
  ["???? ???", "letters were lost"],
])("%s is known for damage", ([cell, cause]) => {
  expect(damageIn(cell)).toMatch(cause);
});
