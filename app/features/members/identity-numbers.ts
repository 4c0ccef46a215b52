// Each parser takes a number however it was typed and gives its one spelling, or `undefined`.
import { toAsciiDigits } from "~/lib/phone";

function compact(typed: string): string {
  return toAsciiDigits(typed.normalize("NFKC"))
    .replace(/[\s\p{Pd}\p{Cf}./]/gu, "")
    .toUpperCase();
}

const matching = (pattern: RegExp) => (typed: string) => pattern.exec(compact(typed))?.[0];

const digitsFromRight = (digits: string) => [...digits].reverse().map(Number);

/** Verhoeff's check multiplies in the symmetries of a pentagon: 0 to 4 turn it, 5 to 9 flip it. */
function passesVerhoeff(digits: string): boolean {
  const shuffled = (digit: number, times: number): number =>
    times === 0 ? digit : shuffled(Number("1576283094"[digit]), times - 1);
  const multiply = (a: number, b: number) =>
    ((a < 5 ? a + b : a - b + 10) % 5) + (a < 5 === b < 5 ? 0 : 5);
  const factors = digitsFromRight(digits).map((digit, place) => shuffled(digit, place % 8));
  return factors.reduce(multiply, 0) === 0;
}

function passesLuhn(digits: string): boolean {
  const weighted = digitsFromRight(digits).map((digit, place) => digit * (1 + (place % 2)));
  return weighted.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

export function parseAadhaar(typed: string): string | undefined {
  const digits = matching(/^[2-9]\d{11}$/)(typed);
  if (!digits || digits === digitsFromRight(digits).join("")) return undefined;
  return passesVerhoeff(digits) ? digits : undefined;
}

/** The fourth letter is the kind of holder, such as P for a person. */
export const parsePan = matching(/^[A-Z]{3}[ABCFGHJLPT][A-Z]\d{4}[A-Z]$/);

/** Loose, because older cards have other forms; see `isCurrentVoterId`. */
export const parseVoterId = matching(/^(?=.*\d)[A-Z\d]{8,20}$/);

export function isCurrentVoterId(number: string): boolean {
  return /^[A-Z]{3}\d{7}$/.test(number) && passesLuhn(number.slice(3));
}

/** Loose, because each state has had its own forms. All begin with the state's two letters. */
export const parseLicence = matching(/^[A-Z]{2}(?=.*\d)[A-Z\d]{6,18}$/);

/** The fifth character is always zero, so a letter O there can only mean that. */
export function parseIfsc(typed: string): string | undefined {
  return matching(/^[A-Z]{4}[0O][A-Z\d]{6}$/)(typed)?.replace(/^(.{4})O/, "$10");
}

export const parseAccountNumber = matching(/^\d{1,34}$/);

/** Shows the last four characters at most, and never more than half. */
export function maskNumber(number: string): string {
  const hidden = Math.max(number.length - 4, Math.ceil(number.length / 2));
  return "X".repeat(hidden) + number.slice(hidden);
}
