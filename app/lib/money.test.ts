import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRupees, toPaise, toRupees } from "./money";

const amounts = fc.integer({ min: 0, max: 2 ** 31 - 1 });

test("paise survive the trip through rupees", () => {
  fc.assert(fc.property(amounts, (paise) => toPaise(toRupees(paise)) === paise));
});

test("a formatted amount shows every paisa", () => {
  const read = (shown) => toPaise(Number(shown.replace(/[₹,]/g, "")));
  fc.assert(fc.property(amounts, (paise) => read(formatRupees(paise)) === paise));
});

test("amounts are grouped in lakhs, with paise only where there are some", () => {
  expect([0, 58882, 58880, 1499990000].map(formatRupees)).toEqual([
    "₹0",
    "₹588.82",
    "₹588.80",
    "₹1,49,99,900",
  ]);
});
