import type { Translated } from "./locale";

/**
 * The form in which text is stored for searching, and in which a search is compared with it.
 * SQLite folds case in ASCII only, and Hindi is typed with or without nukta and chandrabindu.
 */
export function normaliseForSearch(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\u093c|\p{Cf}/gu, "")
    .replaceAll("\u0901", "\u0902")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** One line a part, so that no search matches across two of them. */
export function searchTextOf(...parts: (string | Translated | null | undefined)[]): string {
  return parts
    .flatMap((part) => (part && typeof part === "object" ? [part.en, part.hi] : part))
    .flatMap((part) => (part ? normaliseForSearch(part) : []))
    .join("\n");
}
