import fc from "fast-check";
import { expect, test } from "vitest";
import {
  isCurrentVoterId,
  maskNumber,
  parseAadhaar,
  parseAccountNumber,
  parseIfsc,
  parseLicence,
  parsePan,
  parseVoterId,
} from "./identity-numbers";

const digits = [..."0123456789"];
const inHindi = (character) => "०१२३४५६७८९"[character] ?? character;

/** A number with another case, other digits and separators strewn in. */
const asTyped = (clean) =>
  fc
    .tuple(
      ...[...clean].map((character) =>
        fc.tuple(
          fc.constantFrom(character, character.toLowerCase(), inHindi(character)),
          fc.constantFrom("", "", " ", "-", "–", "/", "\u00a0", "\u200e"),
        ),
      ),
    )
    .map((parts) => parts.flat().join(""));

const completions = (stem) => digits.map((last) => stem + last).filter(parseAadhaar);
// The second digit differs from the last but one, so no check digit makes a palindrome.
const stems = fc.stringMatching(/^[2-9]1\d{8}2$/);
const aadhaars = stems.map((stem) => completions(stem)[0]);

test.each([
  ["Aadhaar", parseAadhaar, aadhaars],
  ["PAN", parsePan, fc.stringMatching(/^[A-Z]{3}[PCH][A-Z]\d{4}[A-Z]$/)],
  ["voter ID", parseVoterId, fc.stringMatching(/^[A-Z]{3}\d{7}$/)],
  ["licence", parseLicence, fc.stringMatching(/^[A-Z]{2}\d{13}$/)],
  ["IFSC", parseIfsc, fc.stringMatching(/^[A-Z]{4}0[A-Z0-9]{6}$/)],
  ["account number", parseAccountNumber, fc.stringMatching(/^\d{9,18}$/)],
])("any %s is the same however it is typed", (_name, parse, numbers) => {
  const pairs = numbers.chain((clean) => fc.tuple(fc.constant(clean), asTyped(clean)));
  fc.assert(fc.property(pairs, ([clean, typed]) => parse(typed) === clean));
});

test("an Aadhaar number has exactly one check digit", () => {
  expect(completions("23412341234")).toEqual(["234123412346"]);
  fc.assert(fc.property(stems, (stem) => completions(stem).length === 1));
});

test("one wrong digit, or two neighbours swapped, never passes for an Aadhaar number", () => {
  fc.assert(
    fc.property(aadhaars, fc.nat(10), fc.constantFrom(...digits), (number, at, digit) => {
      const wrong = [...number].with(at, digit).join("");
      const swapped = [...number]
        .with(at, number[at + 1])
        .with(at + 1, number[at])
        .join("");
      return [wrong, swapped].every((typed) => typed === number || !parseAadhaar(typed));
    }),
  );
});

test("an Aadhaar number starts with 2 to 9 and is no palindrome", () => {
  expect([...completions("03412341234"), ...completions("13412341234")]).toEqual([]);
  expect(parseAadhaar("222222222222")).toBeUndefined();
});

test.each([
  [parsePan, "ABCXE1234F", undefined],
  [parsePan, "ABCPE12345", undefined],
  [parseIfsc, "sbinO001234", "SBIN0001234"],
  [parseIfsc, "SBIN1001234", undefined],
  [parseVoterId, "MP/12/345/678901", "MP12345678901"],
  [parseVoterId, "no idea at all", undefined],
  [parseLicence, "MP09N-2012-0123456", "MP09N20120123456"],
  [parseLicence, "0920200012345", undefined],
  [parseAccountNumber, "0012 3456 789", "00123456789"],
  [parseAccountNumber, "1.2E+11", undefined],
])("%o reads %s as %s", (parse, typed, expected) => expect(parse(typed)).toBe(expected));

test("today's voter IDs are told from older or mistyped ones", () => {
  expect(["ABC1234566", "ABC1234567", "MP12345678901"].map(isCurrentVoterId)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a mask never shows more than four characters, or more than half", () => {
  expect(["ABCPE1234F", "12345", "1"].map(maskNumber)).toEqual(["XXXXXX234F", "XXX45", "X"]);
});
