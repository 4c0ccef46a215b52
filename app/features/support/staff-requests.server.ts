import { z } from "zod";
import type { Db } from "~/db/connection";
import { contains, fetchPage } from "~/db/queries";
import { choice, id, optional } from "~/lib/fields";
import { pageFields, type Slice, sliceOfPage } from "~/lib/paging";
import { sortField } from "~/lib/sorting";
import { command, query } from "~/platform/operation";
import { exportKind } from "~/platform/tables/export-kind";
import { findRequest, readMessages, selectRequests } from "./threads.server";

const criteria = z.object({
  q: pageFields.q,
  status: optional(choice(["waiting", "answered", "closed"])),
  sort: sortField(["updated"], "-updated"),
});

function orderedRequests({ q, status, sort }: z.output<typeof criteria>, { db }: { db: Db }) {
  let matching = selectRequests(db);
  if (status) matching = matching.where("status", "=", status);
  if (q) matching = matching.where(contains("supportRequests.searchText", q));
  const { direction } = sort;
  return matching.orderBy("updatedAt", direction).orderBy("supportRequests.id", direction);
}

export function findRequests(db: Db, wanted: z.output<typeof criteria>, slice: Slice) {
  return fetchPage(orderedRequests(wanted, { db }), slice);
}

export const listSupportRequests = query({
  name: "list-support-requests",
  summary: "Requests for help, searched by subject or by who asked",
  access: "support:answer",
  input: criteria.extend({ page: pageFields.page }),
  run: ({ page, ...wanted }, { db }) => findRequests(db, wanted, sliceOfPage(page)),
});

export const supportRequestsExport = exportKind({
  name: "support-requests",
  access: "support:answer",
  criteria,
  find: orderedRequests,
  read: (ids, { db }) => selectRequests(db).where("supportRequests.id", "in", ids).execute(),
  columns: {
    subject: (request) => request.subject,
    from: (request) => request.name,
    status: (request) => request.status,
    updated_at: (request) => request.updatedAt,
  },
});

export const getSupportRequest = query({
  name: "get-support-request",
  summary: "One request for help, with its replies",
  access: "support:answer",
  input: z.object({ id: id() }),
  run: async ({ id }, { db }) => ({
    ...(await findRequest(db, id)),
    messages: await readMessages(db, id),
  }),
});

export const closeSupportRequest = command({
  name: "close-support-request",
  summary: "Close a request for help without a reply. A new message from the asker reopens it",
  access: "support:answer",
  input: z.object({ id: id() }),
  async run({ id }, { db }) {
    const { personId } = await findRequest(db, id);
    await db
      .updateTable("supportRequests")
      .set({ status: "closed" })
      .where("id", "=", id)
      .execute();
    return { id, personId };
  },
});
