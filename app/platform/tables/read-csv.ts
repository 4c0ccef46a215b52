import Papa from "papaparse";
import { limits } from "~/lib/limits";
import { readOffThread } from "./read-off-thread";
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
import { formulaStart } from "./write-csv";

const separators = [",", ";", "\t", "|"];
const spreadsheetRows = 2 ** 20;

/** Exports put an apostrophe before what a spreadsheet would run, or write a number as `="007"`. */
function unguard(cell: string): string {
  const text = cell.trim();
  const isGuarded = text.startsWith("'") && formulaStart.test(text.slice(1));
  return (isGuarded ? text.slice(1) : text.replace(/^="([^"]*)"$/, "$1")).trim();
}

/** Papa Parse's own guess goes by even row lengths, which a title above the header upsets. */
function chooseSeparator(text: string, score: HeaderScore) {
  const start = text.slice(0, 100_000);
  return best(separators, (delimiter) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, skipEmptyLines: "greedy" });
    return Math.max(...data.slice(0, headerDepth).map((cells) => headerLikeness(cells, score)));
  });
}

export async function readCsv(bytes: Uint8Array, score: HeaderScore): Promise<Sheet> {
  const encoding = await readOffThread<string>("chardet", "detect", bytes);
  let decoded: string;
  try {
    decoded = new TextDecoder(encoding).decode(bytes);
  } catch {
    throw unreadable(`The file's encoding (${encoding}) cannot be read. Save it as CSV UTF-8.`);
  }
  if (decoded.includes("\0"))
    throw unreadable(
      "The file is not text, or is damaged: it holds NUL characters. Save it as CSV UTF-8 or xlsx.",
    );

  const [declaration = "", declared] = /^"?sep=([^\r\n])"?[,;\t]*(?:\r\n?|\n)/i.exec(decoded) ?? [];
  const text = decoded.slice(declaration.length).replace(/\r\n?/g, "\n");
  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter: declared ?? chooseSeparator(text, score),
    newline: "\n",
    // The fast mode splits the whole text before the first row can be counted.
    fastMode: false,
    step({ data, errors }) {
      number++;
      // Such a cell swallows the rows after it, so skipping one row would lose others unseen.
      if (errors.length > 0) {
        throw unreadable(
          `Row ${number} has a quotation mark (") that is not closed where its cell ends.`,
        );
      }
      const cells = data.map(unguard);
      if (cells.some(Boolean)) rows.push({ number, cells });
      if (rows.length > limits.importRows + headerDepth || number > spreadsheetRows + 1) {
        throw tooManyRows();
      }
    },
  });
  return { rows };
}
