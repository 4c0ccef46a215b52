import { expect, test } from "vitest";
import { allowsFraming } from "./framing-headers";

const page = new URL("https://demo.test/shop");
const allows = (headers, parent = "https://www.school.test") =>
  allowsFraming(headers, page, new URL(parent));
const policy = (value) => ({ "content-security-policy": value });

test.each([
  [undefined, true],
  ["DENY", false],
  [" SameOrigin ", false],
  ["sameorigin, SAMEORIGIN", false],
  ["ALLOWALL", true],
  ["ALLOW-FROM https://other.test", true],
  ["nonsense, more nonsense", true],
  ["allowall, nonsense", false],
  ["sameorigin,", false],
])("X-Frame-Options: %s allows framing: %s", (value, expected) => {
  expect(allows({ "x-frame-options": value })).toBe(expected);
});

test.each([
  ["*", true],
  ["", false],
  ["'none'", false],
  ["'self'", false],
  ["'none' www.school.test", true],
  ["https:", true],
  ["http:", true],
  ["wss:", false],
  ["HTTPS://WWW.School.test/", true],
  ["http://www.school.test", true],
  ["https://*", true],
  ["*.school.test", true],
  ["*.www.school.test", false],
  ["*.chool.test", false],
  ["school.test", false],
  ["www.school.test:443", true],
  ["www.school.test:8443", false],
  ["www.school.test/templates", false],
])("frame-ancestors %s allows framing: %s", (sources, expected) => {
  expect(allows(policy(`default-src 'none'; Frame-Ancestors ${sources};`))).toBe(expected);
});

test("a source without a scheme or a port means https and its usual port", () => {
  const parent = "http://school.test:3000";
  expect(allows(policy("frame-ancestors school.test:3000"), parent)).toBe(false);
  expect(allows(policy("frame-ancestors http://school.test"), parent)).toBe(false);
  expect(allows(policy("frame-ancestors http://school.test:*"), parent)).toBe(true);
});

test("every policy must agree, and within one the first frame-ancestors counts", () => {
  expect(allows(policy("frame-ancestors *, frame-ancestors 'none'"))).toBe(false);
  expect(allows(policy("frame-ancestors *; frame-ancestors 'none'"))).toBe(true);
});

test("only an enforced frame-ancestors overrules X-Frame-Options", () => {
  const deny = { "x-frame-options": "DENY" };
  expect(allows({ ...deny, ...policy("frame-ancestors *") })).toBe(true);
  expect(allows({ ...deny, ...policy("default-src *") })).toBe(false);
  expect(allows({ ...deny, "content-security-policy-report-only": "frame-ancestors *" })).toBe(
    false,
  );
});

test("a site may keep framing to itself", () => {
  expect(allows({ "x-frame-options": "SAMEORIGIN" }, page.origin)).toBe(true);
  expect(allows(policy("frame-ancestors 'self'"), page.origin)).toBe(true);
});
