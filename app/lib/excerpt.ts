const graphemes = new Intl.Segmenter();

/**
 * The start of a text that is longer than `length` characters as a reader counts them, so a Hindi
 * letter keeps its vowel sign. A text that fits has no excerpt.
 */
export function excerptOf(text: string, length: number): string | undefined {
  let count = 0;
  for (const { index } of graphemes.segment(text)) {
    if (count++ === length) return `${text.slice(0, index).trimEnd()}…`;
  }
  return undefined;
}
