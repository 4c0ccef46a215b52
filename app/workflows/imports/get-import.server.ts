import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { choice, id, optional } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { type OutputOf, query } from "~/platform/operation";
import { findImport, type ImportRecord } from "./import-record.server";
import { importKinds } from "./kinds/all-kinds.server";

function describe(job: ImportRecord, now: Date) {
  const { id, kind, fileName, sheet, isUpload, isWritten, step, hasFailed, totalRows, createdAt } =
    job;
  return {
    ...{ id, kind, fileName, sheet, isUpload, isWritten, step, hasFailed, totalRows, createdAt },
    counts: { new: job.newRows, known: job.knownRows, bad: job.badRows },
    /** The process that was at work on it has gone silent. */
    isInterrupted: job.claimedUntil !== null && job.claimedUntil < now,
  };
}
export type ImportState = ReturnType<typeof describe>;

export const listImports = query({
  name: "list-imports",
  summary: "List imports from the browser and the command line, the latest first",
  access: "records:import",
  input: z.object({ page: pageFields.page }),
  async run({ page }, { db, now }) {
    const found = await fetchPage(
      db.selectFrom("imports").selectAll().orderBy("id", "desc"),
      sliceOfPage(page),
    );
    return { ...found, rows: found.rows.map((job) => describe(job, now)) };
  },
});

export const getImport = query({
  name: "get-import",
  summary: "Read an import's step, columns and counts, and a page of its new, known or bad rows",
  access: "records:import",
  input: z.object({
    id: id(),
    show: optional(choice(["new", "known", "bad"])),
    page: pageFields.page,
  }),
  async run({ id, show, page }, { db, now }) {
    const job = await findImport(db, id);
    const shown = show ?? (job.badRows > 0 ? "bad" : job.newRows > 0 ? "new" : "known");
    const rows = db
      .selectFrom("importRows")
      .select(["rowNumber as id", "summary", "problems"])
      .where("importId", "=", id)
      .where("outcome", "=", shown)
      .orderBy("rowNumber");
    const { fields } = importKinds[job.kind];
    return {
      ...describe(job, now),
      columns: job.columns,
      fields: Object.entries(fields).map(([value, { label }]) => ({ value, label })),
      shown,
      rows: await fetchPage(rows, sliceOfPage(page)),
    };
  },
});
export type ImportDetails = OutputOf<typeof getImport>;
