import { normaliseForSearch } from "~/lib/search-text";

const wordsOf = (name: string) =>
  normaliseForSearch(name)
    .split(/[\s.]+/)
    .filter(Boolean);

/** "Asha" may be "Asha Verma", but "Ravi Verma" is her brother, who uses the same email. */
export function mayBeOnePerson(name: string, otherName: string): boolean {
  const [a, b] = [wordsOf(name), wordsOf(otherName)];
  const within = (few: string[], many: string[]) => few.every((word) => many.includes(word));
  return a[0] === b[0] && (within(a, b) || within(b, a));
}
