import fc from "fast-check";
import { expect, test } from "vitest";
import { brandTones, contrastOf, darkEnough } from "./brand-tones";

const anyColour = fc.nat(0xffffff).map((code) => `#${code.toString(16).padStart(6, "0")}`);

test("contrast agrees with WCAG's figures", () => {
  expect(contrastOf("#000000", "#FFFFFF")).toBeCloseTo(21);
  expect(contrastOf("#ffffff", "#767676")).toBeCloseTo(4.54);
  expect(darkEnough("#767676")).toBe("#767676");
  expect(darkEnough("#777777")).not.toBe("#777777");
});

test("whatever the colour, every text can be read on its ground", () => {
  const readsWell = (colour) => {
    const tones = brandTones(colour);
    const tone = (name) => tones[`--brand-${name}`];
    const [white, sunken, marigold] = ["#ffffff", "#f3efe5", "#f4ae2b"];
    const pairs = [
      [white, tone("action")],
      [white, tone("action-hover")],
      [tone("action"), sunken],
      [tone("action"), tone("action-soft")],
      [tone("on-deep-quiet"), tone("deep-raised")],
      [marigold, tone("deep")],
    ];
    for (const [text, ground] of pairs) expect(contrastOf(text, ground)).toBeGreaterThan(4.5);
  };
  fc.assert(fc.property(anyColour, readsWell), { numRuns: 500 });
});
