// Which field each column of a file is read as.
import { invalidField } from "~/lib/errors";
import { readTable, type Table } from "~/platform/tables/read-table";
import { plainSpelling } from "~/platform/tables/read-values";
import type { ImportKind } from "../import-kind";

/** A field's key for each column, or `null` for one that is not read. */
export type Mapping = (string | null)[];

/** Finds the field that a header means; a lower rank is a surer spelling. */
export function fieldFinder({ fields }: ImportKind) {
  const known = new Map(
    Object.entries(fields).flatMap(([key, { label, spellings }]) =>
      [key, label, ...spellings].map((spelt, rank) => [plainSpelling(spelt), { key, rank }]),
    ),
  );
  // The second try is for a header such as "Mobile (10 digits)".
  return (header: string) =>
    known.get(plainSpelling(header)) ?? known.get(plainSpelling(header.replace(/\([^()]*\)$/, "")));
}

/** Reads a file's table. Passwords, which Moodle's file may hold, go no further than this. */
export async function readTableFor(
  kind: ImportKind,
  bytes: Buffer,
  sheet?: string,
): Promise<Table> {
  const fieldOf = fieldFinder(kind);
  const score = (cells: string[]) =>
    new Set(cells.flatMap((cell) => (cell && fieldOf(cell)?.key) || [])).size;
  const table = await readTable(bytes, score, sheet);
  for (const [column, header] of table.headers.entries()) {
    if (/password/i.test(header)) for (const { cells } of table.rows) cells[column] = "";
  }
  return table;
}

/** Where several columns could be one field, one with values and the surest spelling has it. */
export function guessMapping(kind: ImportKind, { headers, rows }: Table): Mapping {
  const fieldOf = fieldFinder(kind);
  const isEmpty = (column: number) => Number(!rows.some(({ cells }) => cells[column]));
  const guesses = headers
    .flatMap((header, column) => {
      const guess = fieldOf(header);
      return guess ? { ...guess, column, empty: isEmpty(column) } : [];
    })
    .sort((a, b) => a.empty - b.empty || a.rank - b.rank);

  const mapping: Mapping = headers.map(() => null);
  for (const { key, column } of guesses) {
    if (kind.fields[key]?.joins || !mapping.includes(key)) mapping[column] = key;
  }
  return mapping;
}

const eitherOf = new Intl.ListFormat("en-IN", { type: "disjunction" });

export const labelsOf = ({ fields }: ImportKind, keys: string[]) =>
  eitherOf.format(keys.map((key) => fields[key]?.label ?? key));

export function checkMapping(kind: ImportKind, headers: string[], mapping: Mapping): void {
  for (const [column, key] of mapping.entries()) {
    if (key === null) continue;
    const field = Object.hasOwn(kind.fields, key) ? kind.fields[key] : undefined;
    if (!field) throw invalidField(`columns.${column}`, `There is no field “${key}”.`);
    const first = mapping.indexOf(key);
    if (first < column && !field.joins) {
      const both = `“${headers[first]}” and “${headers[column]}”`;
      throw invalidField(
        `columns.${column}`,
        `${both} are both read as ${field.label}. Choose one.`,
      );
    }
  }
  const missing = kind.needs.find((group) => !group.some((key) => mapping.includes(key)));
  if (missing) throw invalidField("columns", `No column is read as ${labelsOf(kind, missing)}.`);
}
