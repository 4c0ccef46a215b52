// The dry run and the real one are the same pass over a file's rows, so they come to the same verdicts.
import { setTimeout as sleep } from "node:timers/promises";
import { type Db, inTransaction } from "~/db/connection";
import { inChunks } from "~/db/queries";
import type { RowOutcome, RowProblem } from "~/db/tables/imports";
import { markContentChanged } from "~/platform/content-version";
import type { Context } from "~/platform/operation";
import type { Entry, ImportKind } from "../import-kind";
import { openReader, type ReadRow, type Source } from "./read-rows";
import { mayBeSame, Register } from "./register";

export interface Verdict {
  rowNumber: number;
  outcome: RowOutcome;
  summary: string;
  problems: RowProblem[];
}

interface Pass {
  /** Without it, no record is added. */
  writes: boolean;
  /** How many rows an earlier pass has dealt with. Only one that writes can be taken up so. */
  from?: number;
  /** Runs in the transaction that adds the chunk's records, and may so run again. */
  record?(db: Db, verdicts: Verdict[]): Promise<void>;
  /** Runs once a chunk is settled. */
  report?(verdicts: Verdict[]): void;
  stopping?: AbortSignal;
}

/** Few enough that a chunk holds the database and the thread for some tens of milliseconds. */
const chunkRows = { dry: 250, writing: 100 };

/** More people than a family has. It also keeps the work from growing with the square of the rows. */
const mostSharers = 20;
const overShared = `${mostSharers} others have this phone or email, so it looks like a stand-in`;

/** Is false if it was stopped before the end. */
export async function passOverRows(context: Context, source: Source, pass: Pass): Promise<boolean> {
  const { kind, table } = source;
  const read = await openReader(context, source);
  const wouldBeAdded = new Register();

  for (const chunk of inChunks(
    table.rows.slice(pass.from),
    chunkRows[pass.writes ? "writing" : "dry"],
  )) {
    if (pass.stopping?.aborted) return false;
    const rows = chunk.map(read);
    const verdicts = pass.writes
      ? await inTransaction(context.db, (db) => writeChunk({ ...context, db }, kind, rows, pass))
      : await tryChunk(context.db, kind, rows, wouldBeAdded, pass);
    pass.report?.(verdicts);
    // Lets requests in, and other processes take their turn at writing.
    await sleep(pass.writes ? 5 : 0);
  }
  return true;
}

async function tryChunk(
  db: Db,
  kind: ImportKind,
  rows: ReadRow[],
  earlier: Register,
  { record }: Pass,
) {
  const { verdicts } = await judge(db, kind, rows, earlier);
  if (record) await inTransaction(db, (trx) => record(trx, verdicts));
  return verdicts;
}

async function writeChunk(context: Context, kind: ImportKind, rows: ReadRow[], { record }: Pass) {
  const { verdicts, fresh } = await judge(context.db, kind, rows, new Register());
  await record?.(context.db, verdicts);
  for (const entry of fresh) await entry.add(context);
  if (kind.showsInPublic && fresh.length > 0) await markContentChanged(context.db);
  return verdicts;
}

/** `earlier` has the file's new rows that the database has not, and gains those among these. */
async function judge(db: Db, kind: ImportKind, rows: ReadRow[], earlier: Register) {
  const allKeys = [...new Set(rows.flatMap(({ entry }) => entry?.keys ?? []))];
  const stored = new Register(allKeys.length > 0 ? await kind.findKnown(db, allKeys) : []);
  const fresh: Entry[] = [];

  const verdicts = rows.map(({ number: rowNumber, entry, problems }): Verdict => {
    const bad = (causes: RowProblem[]): Verdict => ({
      rowNumber,
      outcome: "bad",
      summary: "",
      problems: causes,
    });
    if (!entry) return bad(problems);
    const good = (outcome: RowOutcome, remark?: string | false): Verdict => {
      const summary = [...entry.summary, remark].filter(Boolean).join(" · ");
      return { rowNumber, outcome, summary, problems };
    };

    const sharers = entry.keys.map((key) => [...stored.holdersOf(key), ...earlier.holdersOf(key)]);
    const same = sharers.flat().filter((holder) => mayBeSame(entry, holder));
    const known = same.find(({ refusal }) => !refusal) ?? same[0];
    if (known?.refusal) return bad([{ cause: known.refusal }]);
    if (known)
      return good("known", known.rowNumber !== undefined && `repeats row ${known.rowNumber}`);
    if (sharers.some(({ length }) => length >= mostSharers)) return bad([{ cause: overShared }]);

    earlier.add({ keys: entry.keys, names: entry.names, dob: entry.dob, rowNumber });
    fresh.push(entry);
    return good("new", sharers.flat().length > 0 && "shares a phone or email with someone else");
  });
  return { verdicts, fresh };
}
