import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePhone } from "./phone";

const tenDigits = fc.stringMatching(/^[6-9]\d{9}$/);

test("a number is the same with any prefix and any spacing", () => {
  const prefix = fc.constantFrom("", "0", "91", "+91", "0091", "+91 0", "(+91)", "\u202a+91");
  const gaps = fc.array(fc.constantFrom("", "", " ", "-", "–", ".", "(", ")", "\u00a0"), {
    minLength: 10,
    maxLength: 10,
  });
  fc.assert(
    fc.property(tenDigits, prefix, gaps, (number, before, between) => {
      const typed = before + [...number].map((digit, place) => between[place] + digit).join("");
      expect(parsePhone(typed)).toBe(number);
    }),
  );
});

test("ten digits that begin with 91 keep them", () => {
  expect(parsePhone("9198765432")).toBe("9198765432");
});

test("Devanagari digits are digits", () => {
  expect(parsePhone("९८७६५ ४३२१०")).toBe("9876543210");
});

test.each(["987654321", "98765432101", "+1 9876543210", "+9198765432", "98765abcde", ""])(
  "%j is not a number",
  (typed) => expect(parsePhone(typed)).toBeUndefined(),
);
