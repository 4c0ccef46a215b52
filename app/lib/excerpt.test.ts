import fc from "fast-check";
import { expect, test } from "vitest";
import { excerptOf } from "./excerpt";

test("a text of exactly the length is whole, and one character more is cut", () => {
  expect(excerptOf("a".repeat(80), 80)).toBeUndefined();
  expect(excerptOf("a".repeat(81), 80)).toBe(`${"a".repeat(80)}…`);
});

test("no space is left before the ellipsis", () => {
  expect(excerptOf("one two", 4)).toBe("one…");
});

test("vowel signs, conjuncts and emoji count as one character and are never split", () => {
  const character = fc.constantFrom("a", "कि", "क्षि", "त्रि", "ज़ों", "हूँ", "👩🏽‍🏫", "🇮🇳");
  fc.assert(
    fc.property(fc.array(character), fc.integer({ min: 1, max: 8 }), (characters, length) => {
      const cut =
        characters.length > length ? `${characters.slice(0, length).join("")}…` : undefined;
      expect(excerptOf(characters.join(""), length)).toBe(cut);
    }),
  );
});
