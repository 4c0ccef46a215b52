import { expect, test } from "vitest";
import { linkAddress } from "./link-address";

test.each([
  [" www.example.com/a b ", "https://www.example.com/a%20b"],
  ["HTTP://Example.com", "http://example.com/"],
  ["/courses?q=java", "/courses?q=java"],
  ["office@example.com", "mailto:office@example.com"],
  ["+91 98765 43210", "tel:+919876543210"],
  ["javascript:alert(1.5)", undefined],
  ["//example.com", undefined],
  ["our courses", undefined],
  ["", undefined],
])("%j links to %j", (typed, address) => {
  expect(linkAddress(typed)).toBe(address);
});
