import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import type { RowOutcome } from "~/db/tables/imports";
import { AppError } from "~/lib/errors";
import { formatCount } from "~/lib/money";
import type { Context } from "~/platform/operation";
import { refuseLargeFile } from "~/platform/tables/read-table";
import { importAtOnce } from "~/workflows/imports/import-at-once.server";
import type { ImportKind } from "~/workflows/imports/import-kind";
import { importKinds } from "~/workflows/imports/kinds/all-kinds.server";
import {
  checkMapping,
  fieldFinder,
  guessMapping,
  readTableFor,
} from "~/workflows/imports/rows/mapping";
import { passOverRows, type Verdict } from "~/workflows/imports/rows/pass-over-rows.server";
import type { Source } from "~/workflows/imports/rows/read-rows";
import { openSite } from "../open-site";

interface Options {
  dryRun?: boolean;
  skipBadRows?: boolean;
  map?: string[];
  sheet?: string;
}

const listedRows = 20;

/** A file's text must not move the cursor or pass for a line of the report. */
const printable = (text: string) => text.replace(/\p{Cc}+/gu, " ");

export async function importFile(kindName: ImportKind["name"], path: string, options: Options) {
  const source = await readSource(importKinds[kindName], path, options);
  const app = await openSite();
  try {
    const context: Context = { db: app.db, config: app.config, now: new Date(), locale: "en" };
    const dry = tally("Checking", source);
    await passOverRows(context, source, { writes: false, report: dry.add });

    if (options.dryRun) {
      for (const summary of dry.listed.new) console.log(`New: ${summary}`);
      for (const summary of dry.listed.known) console.log(`Known: ${summary}`);
      console.log(`Dry run: ${dry.describe("to add", "bad")}. Nothing was written.`);
    }
    if (dry.counts.bad > 0 && !options.skipBadRows) {
      const rows = dry.counts.bad === 1 ? "1 row is" : `${formatCount(dry.counts.bad)} rows are`;
      throw new Error(
        `${rows} bad, so nothing was imported. Mend the file, or add --skip-bad-rows.`,
      );
    }
    if (options.dryRun) return;

    const real = tally("Importing", source, dry.reported);
    try {
      await importAtOnce(context, source, basename(path), real.add);
    } catch (cause) {
      const sofar = real.describe("added", "skipped");
      throw new Error(`Stopped with ${sofar}. The same command adds the rest`, { cause });
    }
    console.log(`Imported ${kindName}: ${real.describe("added", "skipped")}.`);
  } finally {
    await app.close();
  }
}

async function readSource(
  kind: ImportKind,
  path: string,
  { map = [], sheet }: Options,
): Promise<Source> {
  const found = await stat(path).catch(() => undefined);
  if (!found || found.isDirectory()) throw new Error(`There is no file ${path}`);
  refuseLargeFile(found.size);
  const table = await readTableFor(kind, await readFile(path), sheet);
  const source = { kind, table, mapping: guessMapping(kind, table) };
  applyMap(source, map);

  if (table.sheet) console.error(`Sheet: ${printable(table.sheet)}`);
  const readings = table.headers.map(
    (header, column) => `${header} → ${source.mapping[column] ?? "(not read)"}`,
  );
  console.error(printable(`Columns: ${readings.join(", ")}`));
  try {
    checkMapping(kind, table.headers, source.mapping);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const cause = Object.values(error.fields).flat().join(" ");
    throw new Error(
      `${cause} Use --map "HEADER=FIELD", where FIELD is one of: ${fieldList(kind)}.`,
    );
  }
  return source;
}

const fieldList = ({ fields }: ImportKind) => Object.keys(fields).join(", ");

/** What is asked for takes the place of a guess at the same field. */
function applyMap({ kind, table: { headers }, mapping }: Source, pairs: string[]): void {
  const asked = pairs.map((pair) => {
    const [, header, field] = /^(.*)=([^=]*)$/s.exec(pair)?.map((part) => part.trim()) ?? [];
    if (header === undefined) throw new Error(`Write --map as "HEADER=FIELD", not "${pair}".`);
    const column = headers.findIndex((own) => own.toLowerCase() === header.toLowerCase());
    if (column < 0)
      throw new Error(
        printable(`The file has no column “${header}”. It has: ${headers.join(", ")}.`),
      );
    const key = field ? fieldFinder(kind)(field)?.key : null;
    if (key === undefined)
      throw new Error(`There is no field “${field}”. There are: ${fieldList(kind)}.`);
    return { column, key };
  });
  for (const { key } of asked) {
    if (key && !kind.fields[key]?.joins && mapping.includes(key))
      mapping[mapping.indexOf(key)] = null;
  }
  for (const { column, key } of asked) mapping[column] = key;
}

/** Counts a pass's rows, prints each bad one that is not yet `reported`, and shows progress. */
function tally(doing: string, { table }: Source, reported = new Set<number>()) {
  const counts: Record<RowOutcome, number> = { new: 0, known: 0, bad: 0 };
  const listed = { new: [] as string[], known: [] as string[] };
  let shownAt = Date.now();

  function add(verdicts: Verdict[]) {
    for (const { rowNumber, outcome, summary, problems } of verdicts) {
      counts[outcome]++;
      if (outcome !== "bad") {
        if (counts[outcome] <= listedRows) listed[outcome].push(printable(summary));
      } else if (!reported.has(rowNumber)) {
        reported.add(rowNumber);
        for (const { column, value, cause } of problems) {
          const place = [
            `Row ${rowNumber}`,
            column && `column “${column}”`,
            value && `value “${value}”`,
          ];
          console.error(printable(`${place.filter(Boolean).join(", ")}: ${cause}`));
        }
      }
    }
    if (Date.now() - shownAt < 2000) return;
    shownAt = Date.now();
    const done = counts.new + counts.known + counts.bad;
    console.error(`${doing}: ${formatCount(done)} of ${formatCount(table.rows.length)} rows`);
  }

  const describe = (added: string, skipped: string) =>
    `${formatCount(counts.new)} ${added}, ${formatCount(counts.known)} already known, ${formatCount(counts.bad)} ${skipped}`;
  return { counts, listed, reported, add, describe };
}
