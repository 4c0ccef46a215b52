import { inTransaction } from "~/db/connection";
import { addSeconds } from "~/lib/dates";
import type { App } from "~/platform/app";
import type { Context } from "~/platform/operation";
import {
  claimEnd,
  duringTurn,
  endImport,
  forgetRows,
  type ImportRecord,
  noRowsYet,
  recordChunk,
  TurnOver,
} from "./import-record.server";
import { importKinds } from "./kinds/all-kinds.server";
import { passOverRows } from "./rows/pass-over-rows.server";
import { readStoredTable } from "./stored-table.server";

const keptSeconds = 24 * 60 * 60;

/** Does the dry run or the writing of one upload that waits, or whose process has died. */
export async function workOnImports({ db, config }: App, stopping?: AbortSignal, now = new Date()) {
  const context: Context = { db, config, now, locale: "en" };
  await closeForgotten(context);
  const job = await claimNext(context);
  if (!job) return;

  const release = (hasFailed: boolean) =>
    inTransaction(db, (trx) =>
      duringTurn(trx, job).set({ hasFailed, claimedUntil: null }).execute(),
    );
  try {
    if (!(await work(context, job, stopping))) await release(false);
  } catch (error) {
    if (error instanceof TurnOver) return;
    await release(true);
    throw error;
  }
}

async function claimNext({ db, now }: Context): Promise<ImportRecord | undefined> {
  const waiting = await db
    .selectFrom("imports")
    .select(["id", "turn", "step"])
    .where("step", "in", ["checking", "writing"])
    .where("isUpload", "=", true)
    .where("hasFailed", "=", false)
    .where((eb) => eb("claimedUntil", "is", null).or("claimedUntil", "<", now))
    .orderBy("id")
    .executeTakeFirst();
  if (!waiting) return undefined;

  return inTransaction(db, async (trx) => {
    // A dry run remembers its earlier rows in memory only, so it starts again.
    const restarts = waiting.step === "checking";
    const job = await duringTurn(trx, waiting)
      .set({ turn: waiting.turn + 1, claimedUntil: claimEnd(), ...(restarts && noRowsYet) })
      .returningAll()
      .executeTakeFirst();
    if (job && restarts) await forgetRows(trx, job.id);
    return job;
  });
}

async function work(context: Context, job: ImportRecord, stopping?: AbortSignal): Promise<boolean> {
  const source = {
    kind: importKinds[job.kind],
    table: await readStoredTable(context, job.fileKey),
    mapping: job.columns.map(({ field }) => field),
  };
  const isComplete = await passOverRows(context, source, {
    writes: job.isWritten,
    from: job.newRows + job.knownRows + job.badRows,
    record: (db, verdicts) => recordChunk(db, job, verdicts),
    stopping,
  });
  if (!isComplete) return false;

  await inTransaction(context.db, async (db) => {
    if (job.isWritten) await endImport({ ...context, db }, job, "done");
    else await duringTurn(db, job).set({ step: "checked", claimedUntil: null }).execute();
  });
  return true;
}

/** Nothing from a file outlives a day in which nobody has touched its import. */
async function closeForgotten(context: Context): Promise<void> {
  const forgotten = await context.db
    .selectFrom("imports")
    .select(["id", "turn", "step"])
    .where("updatedAt", "<", addSeconds(context.now, -keptSeconds))
    .where(({ eb, exists, selectFrom }) =>
      eb("step", "not in", ["done", "closed"]).or(
        exists(selectFrom("importRows").select("importId").whereRef("importId", "=", "imports.id")),
      ),
    )
    .execute();
  for (const job of forgotten) {
    await inTransaction(context.db, async (db) => {
      if (job.step !== "done" && job.step !== "closed")
        await endImport({ ...context, db }, job, "closed");
      await forgetRows(db, job.id);
    });
  }
}
