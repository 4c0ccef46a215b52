import Papa from "papaparse";

/** A calendar day is text, and money is a number of rupees. */
export type Cell = string | number | boolean | Date | null | undefined;

/** Each column's header, and what it holds for a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

/**
 * What a spreadsheet may take for a formula, and so gets an apostrophe before it. Apostrophes that
 * were typed there count too, so that taking one off always gives back what was typed.
 */
export const formulaStart = /^'*[=+\-@\t\r\n\0＝＋－＠]/;

/** Without it, Excel reads Hindi as Western European letters. */
const byteOrderMark = "\uFEFF";
const newline = "\r\n";

/** The header, then the lines of each chunk of rows as it arrives. */
export async function* writeCsv<Row>(
  columns: Columns<Row>,
  chunks: AsyncIterable<Row[]> | Iterable<Row[]>,
  timeZone: string,
): AsyncGenerator<string> {
  // Swedish is written 2027-01-31 18:05:00, which every spreadsheet reads the same way.
  const clock = new Intl.DateTimeFormat("sv", {
    dateStyle: "short",
    timeStyle: "medium",
    timeZone,
  });
  const written = (cell: Cell) => {
    if (cell instanceof Date) return clock.format(cell);
    if (typeof cell === "boolean") return cell ? "yes" : "no";
    return cell;
  };
  const cells = Object.values(columns);

  yield byteOrderMark + Papa.unparse([Object.keys(columns)]) + newline;
  for await (const rows of chunks) {
    if (rows.length === 0) continue;
    const lines = rows.map((row) => cells.map((cell) => written(cell(row))));
    yield Papa.unparse(lines, { quotes: true, escapeFormulae: formulaStart, newline }) + newline;
  }
}
