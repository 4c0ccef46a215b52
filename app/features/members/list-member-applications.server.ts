import { sql } from "kysely";
import { z } from "zod";
import type { Db } from "~/db/connection";
import { contains, fetchPage } from "~/db/queries";
import { choice, optional } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { parsePhone } from "~/lib/phone";
import { sortField } from "~/lib/sorting";
import { query } from "~/platform/operation";
import { exportKind } from "~/platform/tables/export-kind";
import { applicationStatuses } from "./member-options";

const criteria = z.object({
  q: pageFields.q,
  status: optional(choice(applicationStatuses)),
  // "waiting" is last in the alphabet.
  sort: sortField(["name", "applied", "status"], "-status"),
});

const sortColumns = { name: sql`lower(name)`, applied: "id", status: "status" } as const;

/** Bank and identity numbers are read one at a time, each leaving a trace, and never in a list. */
const allApplications = (db: Db) =>
  db
    .selectFrom("memberApplications")
    .select(["id", "name", "email", "phone", "designation", "status", "createdAt", "decidedAt"]);

function find({ q, status, sort }: z.output<typeof criteria>, { db }: { db: Db }) {
  let matching = allApplications(db);
  if (q) matching = matching.where(contains("searchText", parsePhone(q) ?? q));
  if (status) matching = matching.where("status", "=", status);
  return matching.orderBy(sortColumns[sort.by], sort.direction).orderBy("id", sort.direction);
}

export const listMemberApplications = query({
  name: "list-member-applications",
  summary: "Member applications, those that wait first, searched by name, phone or email",
  access: "members:review",
  input: criteria.extend({ page: pageFields.page }),
  run: ({ page, ...wanted }, context) => fetchPage(find(wanted, context), sliceOfPage(page)),
});

export const memberApplicationsExport = exportKind({
  name: "member-applications",
  access: "members:review",
  criteria,
  find,
  read: (ids, { db }) => allApplications(db).where("id", "in", ids).execute(),
  columns: {
    name: (application) => application.name,
    phone: (application) => application.phone,
    email: (application) => application.email,
    designation: (application) => application.designation,
    status: (application) => application.status,
    created_at: (application) => application.createdAt,
    decided_at: (application) => application.decidedAt,
  },
});
