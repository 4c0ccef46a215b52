// Staff's orders. They only move an import to its next step; `workOnImports` does the work.
import type { Updateable } from "kysely";
import { z } from "zod";
import { json } from "~/db/columns";
import type { Tables } from "~/db/tables";
import type { ImportStep } from "~/db/tables/imports";
import { AppError, invalidField } from "~/lib/errors";
import { checkbox, id, optional, text } from "~/lib/fields";
import { type Context, command } from "~/platform/operation";
import {
  duringTurn,
  endImport,
  findImport,
  forgetRows,
  type ImportRecord,
  noRowsYet,
} from "./import-record.server";
import { importKinds } from "./kinds/all-kinds.server";
import { checkMapping } from "./rows/mapping";

const movedOn = () =>
  new AppError("conflict", { message: "This import is at another step by now. Reload the page." });

async function importAt({ db }: Context, importId: number, ...steps: ImportStep[]) {
  const job = await findImport(db, importId);
  if (!steps.includes(job.step)) throw movedOn();
  return job;
}

async function order(
  { db, now }: Context,
  job: ImportRecord,
  changes: Updateable<Tables["imports"]>,
) {
  await duringTurn(db, job)
    .set({ ...changes, turn: job.turn + 1, hasFailed: false, claimedUntil: null, updatedAt: now })
    .execute();
  return { id: job.id };
}

export const checkImport = command({
  name: "check-import",
  summary:
    "Start an import's dry run. `columns` gives a field, or a blank, by column number from 0",
  access: "records:import",
  input: z.object({ id: id(), columns: z.record(z.string(), optional(text())).default({}) }),
  async run(input, context) {
    const job = await importAt(context, input.id, "mapping", "checked");
    const columns = job.columns.map((column, index) =>
      index in input.columns ? { ...column, field: input.columns[index] ?? null } : column,
    );
    checkMapping(
      importKinds[job.kind],
      columns.map(({ header }) => header),
      columns.map(({ field }) => field),
    );
    return order(context, job, { step: "checking", columns: json(columns), ...noRowsYet });
  },
});

export const runImport = command({
  name: "run-import",
  summary: "Write the new rows of an import whose dry run is over",
  access: "records:import",
  input: z.object({ id: id(), skipBadRows: checkbox() }),
  audit: ({ skipBadRows }) => ({ skipBadRows }),
  async run(input, context) {
    const job = await importAt(context, input.id, "checked");
    if (job.badRows > 0 && !input.skipBadRows) {
      throw invalidField(
        "skipBadRows",
        "Choose to skip the bad rows, or mend the file and upload it again.",
      );
    }
    await forgetRows(context.db, job.id);
    return order(context, job, { step: "writing", isWritten: true, ...noRowsYet });
  },
});

export const retryImport = command({
  name: "retry-import",
  summary: "Go on with an import that a fault has stopped",
  access: "records:import",
  input: z.object({ id: id() }),
  async run(input, context) {
    const job = await importAt(context, input.id, "checking", "writing");
    if (!job.hasFailed) throw movedOn();
    return order(context, job, {});
  },
});

export const closeImport = command({
  name: "close-import",
  summary: "Stop an import and remove its file. What it has written stays",
  access: "records:import",
  input: z.object({ id: id() }),
  async run(input, context) {
    const job = await importAt(context, input.id, "mapping", "checking", "checked", "writing");
    await endImport(context, job, "closed");
    return { id: job.id };
  },
});
