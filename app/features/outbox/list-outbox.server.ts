import { z } from "zod";
import type { Db } from "~/db/connection";
import { contains, fetchPage } from "~/db/queries";
import { choice, optional } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { sortField } from "~/lib/sorting";
import { type OutputOf, query } from "~/platform/operation";
import { exportKind } from "~/platform/tables/export-kind";

const criteria = z.object({
  q: pageFields.q,
  status: optional(choice(["waiting", "sent", "failed"])),
  sort: sortField(["written", "to", "status"], "-written"),
});

const sortColumns = { written: "id", to: "recipient", status: "status" } as const;

const allJobs = (db: Db) =>
  db
    .selectFrom("outbox")
    .select(["id", "recipient", "subject", "status", "attempts", "lastError", "createdAt"]);

function find({ q, status, sort }: z.output<typeof criteria>, { db }: { db: Db }) {
  let jobs = allJobs(db);
  if (q) jobs = jobs.where(contains("searchText", q));
  if (status) jobs = jobs.where("status", "=", status);
  return jobs.orderBy(sortColumns[sort.by], sort.direction).orderBy("id", sort.direction);
}

export const listOutbox = query({
  name: "list-outbox",
  summary: "Mail that is waiting, sent or failed, without its text, searched by address or subject",
  access: "outbox:manage",
  input: criteria.extend({ page: pageFields.page }),
  async run({ page, ...wanted }, context) {
    const found = await fetchPage(find(wanted, context), sliceOfPage(page));
    return { ...found, hasMailServer: Boolean(context.config.smtpUrl) };
  },
});

export type OutboxRow = OutputOf<typeof listOutbox>["rows"][number];

export const outboxExport = exportKind({
  name: "outbox",
  access: "outbox:manage",
  criteria,
  find,
  read: (ids, { db }) => allJobs(db).where("id", "in", ids).execute(),
  columns: {
    subject: (job) => job.subject,
    to: (job) => job.recipient,
    status: (job) => job.status,
    attempts: (job) => job.attempts,
    last_error: (job) => job.lastError,
    created_at: (job) => job.createdAt,
  },
});
