// An import's row in the database: the truth about how far it has come, for any process to read.
import type { Selectable } from "kysely";
import { json } from "~/db/columns";
import type { Db } from "~/db/connection";
import type { Tables } from "~/db/tables";
import type { RowOutcome } from "~/db/tables/imports";
import { addSeconds } from "~/lib/dates";
import { notFound } from "~/lib/errors";
import { discardFile } from "~/platform/files/lifecycle";
import type { Context } from "~/platform/operation";
import type { Verdict } from "./rows/pass-over-rows.server";
import type { Source } from "./rows/read-rows";

export type ImportRecord = Selectable<Tables["imports"]>;
export type Turn = Pick<ImportRecord, "id" | "turn">;

/** Thrown at a process that goes on with an import which was stopped, or which another has taken. */
export class TurnOver extends Error {
  override message = "The import was stopped in the back office";
}

export const claimEnd = () => addSeconds(new Date(), 20);
export const noRowsYet = { newRows: 0, knownRows: 0, badRows: 0 };

export function findImport(db: Db, id: number): Promise<ImportRecord> {
  return db
    .selectFrom("imports")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirstOrThrow(notFound);
}

function samplesOf({ table }: Source, column: number): string[] {
  const values = table.rows.slice(0, 200).map(({ cells }) => cells[column] ?? "");
  const distinct = [...new Set(values)].filter(Boolean);
  return distinct.slice(0, 3).map((value) => value.slice(0, 60).toWellFormed());
}

/** With a key it awaits its mapping. Without one it is the command line's, which is about to write. */
export function addImport(
  { db, now }: Context,
  source: Source,
  file: { name: string; key?: string },
) {
  const { kind, table, mapping } = source;
  const columns = table.headers.map((header, column) => ({
    header: header.slice(0, 200).toWellFormed(),
    samples: file.key ? samplesOf(source, column) : [],
    field: mapping[column] ?? null,
  }));
  return db
    .insertInto("imports")
    .values({
      kind: kind.name,
      fileName: file.name,
      fileKey: file.key,
      isUpload: Boolean(file.key),
      sheet: table.sheet,
      columns: json(columns),
      totalRows: table.rows.length,
      ...(file.key
        ? { step: "mapping" }
        : { step: "writing", isWritten: true, claimedUntil: claimEnd() }),
      createdAt: now,
      updatedAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function duringTurn(db: Db, { id, turn }: Turn) {
  return db.updateTable("imports").where("id", "=", id).where("turn", "=", turn);
}

export const countOf = (verdicts: Verdict[], wanted: RowOutcome) =>
  verdicts.filter(({ outcome }) => outcome === wanted).length;

/** Belongs in a chunk's transaction, so that the counts never differ from what was written. */
export async function recordChunk(db: Db, job: Turn, verdicts: Verdict[]) {
  const { isWritten } = await duringTurn(db, job)
    .set((eb) => ({
      newRows: eb("newRows", "+", countOf(verdicts, "new")),
      knownRows: eb("knownRows", "+", countOf(verdicts, "known")),
      badRows: eb("badRows", "+", countOf(verdicts, "bad")),
      claimedUntil: claimEnd(),
      updatedAt: new Date(),
    }))
    .returning("isWritten")
    .executeTakeFirstOrThrow(() => new TurnOver());

  const rows = verdicts
    .filter(({ outcome }) => !isWritten || outcome === "bad")
    .map((verdict) => ({ ...verdict, importId: job.id, problems: json(verdict.problems) }));
  if (rows.length > 0) await db.insertInto("importRows").values(rows).execute();
}

export async function forgetRows(db: Db, id: number): Promise<void> {
  await db.deleteFrom("importRows").where("importId", "=", id).execute();
}

/** Removes the file and the sample values. Only the rows that were skipped stay, for mending. */
export async function endImport(context: Context, job: Turn, step: "done" | "closed") {
  const { db } = context;
  const { turn, fileKey, isWritten } = await findImport(db, job.id);
  if (turn !== job.turn) throw new TurnOver();
  await duringTurn(db, job)
    .set({
      step,
      turn: turn + 1,
      fileKey: null,
      columns: json([]),
      hasFailed: false,
      claimedUntil: null,
      updatedAt: new Date(),
    })
    .execute();
  await discardFile(context, fileKey);
  if (!isWritten) await forgetRows(db, job.id);
}
