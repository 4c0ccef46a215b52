import { expect, test } from "vitest";
import { isMinor } from "./age";
import { parseState, stateOptions } from "./states";

test("all 36 states and territories are known by either name", () => {
  const options = [...stateOptions("en"), ...stateOptions("hi")];
  expect(options).toHaveLength(72);
  for (const { value, label } of options) expect(parseState(label)).toBe(value);
});

test.each([
  ["m.p.", "Madhya Pradesh"],
  ["मध्यप्रदेश", "Madhya Pradesh"],
  ["TAMILNADU", "Tamil Nadu"],
  ["jammu & kashmir", "Jammu and Kashmir"],
  ["J&K", "Jammu and Kashmir"],
  ["Orissa", "Odisha"],
  ["Indore", undefined],
  ["", undefined],
])("the state %j is %s", (typed, state) => expect(parseState(typed)).toBe(state));

test("childhood ends at midnight in India before the eighteenth birthday", () => {
  expect(isMinor("2009-03-27", new Date("2027-03-26T18:29:00Z"))).toBe(true);
  expect(isMinor("2009-03-27", new Date("2027-03-26T18:30:00Z"))).toBe(false);
  expect(isMinor("2008-02-29", new Date("2026-02-28T12:00:00Z"))).toBe(true);
  expect(isMinor("2008-02-29", new Date("2026-03-01T12:00:00Z"))).toBe(false);
});
