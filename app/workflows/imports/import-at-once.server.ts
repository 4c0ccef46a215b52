import { inTransaction } from "~/db/connection";
import type { Context } from "~/platform/operation";
import { addImport, endImport, recordChunk } from "./import-record.server";
import { passOverRows, type Verdict } from "./rows/pass-over-rows.server";
import type { Source } from "./rows/read-rows";

/** Writes every new row and skips the bad. The import is listed with those from the browser. */
export async function importAtOnce(
  context: Context,
  source: Source,
  name: string,
  report: (verdicts: Verdict[]) => void,
) {
  const job = await inTransaction(context.db, (db) =>
    addImport({ ...context, db }, source, { name }),
  );
  await passOverRows(context, source, {
    writes: true,
    record: (db, verdicts) => recordChunk(db, job, verdicts),
    report,
  });
  await inTransaction(context.db, (db) => endImport({ ...context, db }, job, "done"));
}
