// What the readers of CSV and xlsx have in common.
import { invalidField } from "~/lib/errors";
import { limits } from "~/lib/limits";
import { formatCount } from "~/lib/money";

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  /** Only a workbook's sheets have one. */
  name?: string;
  /** Without the empty ones. */
  rows: Row[];
}

/** How many of a row's cells are headers that the caller knows. */
export type HeaderScore = (cells: string[]) => number;

/** The header is looked for in so many rows, empty ones aside. */
export const headerDepth = 30;

export const unreadable = (cause: string) => invalidField("file", cause);

export const tooManyRows = () =>
  unreadable(
    `The file has more than ${formatCount(limits.importRows)} rows. Split it, and import each part.`,
  );

/** The first of the highest. */
export function best<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

export const countFilled = (cells: string[]) => cells.filter(Boolean).length;

/** A row of known headers beats any other; after that, a wide row beats a title. */
export function headerLikeness(cells: string[], score: HeaderScore): number {
  const filled = countFilled(cells);
  return filled > limits.importColumns ? 0 : score(cells) * limits.importColumns + filled;
}
