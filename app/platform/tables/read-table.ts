import { invalidField } from "~/lib/errors";
import { formatMegabytes, limits } from "~/lib/limits";
import { parsePhone } from "~/lib/phone";
import {
  best,
  type HeaderScore,
  headerDepth,
  headerLikeness,
  type Row,
  type Sheet,
  tooManyRows,
  unreadable,
} from "./read-sheet";
import { isZip, readWorkbook } from "./read-workbook";

export interface Table {
  sheet?: string;
  /** One for each column that holds anything. A column without a header goes by its letter. */
  headers: string[];
  /** `spills` marks a row with more cells than the header, whose values may have moved along. */
  rows: (Row & { spills?: true })[];
}

const oldOfficeSignature = "d0cf11e0";

export function refuseLargeFile(size: number): void {
  if (size <= limits.importBytes) return;
  throw unreadable(
    `The file is larger than ${formatMegabytes(limits.importBytes)}. Split it, and import each part.`,
  );
}

/** Reads a CSV file or a workbook, whatever its name says, and finds the table in it. */
export async function readTable(bytes: Buffer, score: HeaderScore, sheetName?: string) {
  refuseLargeFile(bytes.length);
  if (bytes.length === 0) throw unreadable("The file is empty.");
  if (bytes.toString("hex", 0, 4) === oldOfficeSignature) {
    throw unreadable(
      "This is an old Excel file (xls), or has a password. Save it as xlsx without one, or as CSV UTF-8.",
    );
  }
  if (isZip(bytes)) return tableIn(chooseSheet(await readWorkbook(bytes), score, sheetName), score);
  const { readCsv } = await import("./read-csv");
  return tableIn(await readCsv(bytes, score), score);
}

function headerOf({ rows }: Sheet, score: HeaderScore) {
  return best(rows.slice(0, headerDepth), ({ cells }) => headerLikeness(cells, score));
}

function chooseSheet(sheets: Sheet[], score: HeaderScore, wanted?: string): Sheet {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const likely = filled.filter((sheet) =>
    wanted
      ? sheet.name?.trim().toLowerCase() === wanted.toLowerCase()
      : score(headerOf(sheet, score)?.cells ?? []) > 1,
  );
  const [only, another] = likely.length > 0 || wanted ? likely : filled;
  if (only && !another) return only;
  if (filled.length === 0) throw unreadable("The file is empty.");
  const names = filled.map(({ name }) => `“${name}”`).join(", ");
  throw invalidField("sheet", `Name the sheet to import. The workbook has ${names}.`);
}

function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

const isContact = (cell: string) => Boolean(parsePhone(cell)) || /^[^\s@]+@[^\s@]+$/.test(cell);

const isTotal = (cells: string[]) =>
  /^((grand|sub)[ -]?)?totals?:?$|^कुल( योग)?$/i.test(cells.find(Boolean) ?? "");

function tableIn(sheet: Sheet, score: HeaderScore): Table {
  const found = headerOf(sheet, score);
  if (!found) throw unreadable("The file is empty.");
  // A list of contacts with no header at all must not lose its first person.
  const header = score(found.cells) < 2 && found.cells.some(isContact) ? undefined : found;
  const headerText = header?.cells.join();
  const rows = sheet.rows.filter(
    ({ number, cells }) =>
      number > (header?.number ?? 0) && cells.join() !== headerText && !isTotal(cells),
  );
  if (rows.length === 0) throw unreadable("The file has no rows below its header.");
  if (rows.length > limits.importRows) throw tooManyRows();

  const width = found.cells.length;
  const used = new Set<number>();
  for (const { cells } of [found, ...rows]) {
    for (const [index, cell] of cells.entries()) if (cell && index < width) used.add(index);
    if (used.size > limits.importColumns) {
      throw unreadable(`The file has more than ${limits.importColumns} columns.`);
    }
  }
  const columns = [...used].sort((a, b) => a - b);
  return {
    sheet: sheet.name,
    headers: columns.map((index) => header?.cells[index] || `Column ${columnLetters(index)}`),
    rows: rows.map(({ number, cells }) => ({
      number,
      cells: columns.map((index) => cells[index] ?? ""),
      ...(cells.slice(width).some(Boolean) && { spills: true }),
    })),
  };
}
