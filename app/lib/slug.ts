const longest = 80;

/**
 * The words of a title, in any script, joined for use in an address. A title with no letters or
 * digits gives the fallback.
 */
export function slugOf(title: string, fallback = "page"): string {
  const spelt = title
    .normalize("NFKC")
    .toLowerCase()
    // In names such as C++ and C#, the signs are all that tells one from another.
    .replace(/(?<=\p{L})\++(?![\p{L}\p{N}])/gu, (signs) => " plus".repeat(signs.length))
    .replace(/(?<=\p{L})#(?![\p{L}\p{N}])/gu, " sharp")
    // Apostrophes, and the joiners that shape Devanagari, lie inside words.
    .replace(/['’\p{Default_Ignorable_Code_Point}]/gu, "")
    .normalize("NFKC");
  const words = spelt.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [fallback];
  return [...words.join("-")].slice(0, longest).join("").replace(/-$/, "");
}

/** The slug itself if it is free, or else with the first number from 2 that makes it so. */
export function freeSlug(slug: string, taken: ReadonlySet<string>): string {
  let candidate = slug;
  for (let number = 2; taken.has(candidate); number++) candidate = `${slug}-${number}`;
  return candidate;
}

/** A slug as it is stored, from one typed in another letter case or Unicode form. */
export function storedSlug(typed: string): string {
  return typed.toLowerCase().normalize("NFKC");
}
