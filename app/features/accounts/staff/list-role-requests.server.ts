import { sql } from "kysely";
import { z } from "zod";
import type { Db } from "~/db/connection";
import { contains, fetchPage } from "~/db/queries";
import { choice, optional } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { parsePhone } from "~/lib/phone";
import { sortField } from "~/lib/sorting";
import { type OutputOf, query } from "~/platform/operation";
import { exportKind } from "~/platform/tables/export-kind";
import { instructorRoles } from "./labels";

const criteria = z.object({
  q: pageFields.q,
  status: optional(choice(["pending", "approved", "declined"])),
  role: optional(choice(instructorRoles)),
  sort: sortField(["name", "asked"], "asked"),
});

const sortColumns = { name: sql`lower(people.name)`, asked: "roleRequests.createdAt" } as const;

const allRequests = (db: Db) =>
  db
    .selectFrom("roleRequests")
    .innerJoin("users", "users.id", "roleRequests.userId")
    .innerJoin("people", "people.id", "users.personId")
    .select(["roleRequests.id", "role", "status", "roleRequests.createdAt", "decidedAt"])
    .select(["personId", "people.name", "people.email", "phone", "subjects", "experience"]);

function find(wanted: z.output<typeof criteria>, { db }: { db: Db }) {
  const { q, status = "pending", role, sort } = wanted;
  let requests = allRequests(db).where("status", "=", status);
  if (q) requests = requests.where(contains("people.searchText", parsePhone(q) ?? q));
  if (role) requests = requests.where("role", "=", role);
  return requests.orderBy(sortColumns[sort.by], sort.direction).orderBy("roleRequests.id");
}

export const listRoleRequests = query({
  name: "list-role-requests",
  summary: "Requests to teach or to be an intern: those that wait, oldest first, or those decided",
  access: "users:manage",
  input: criteria.extend({ page: pageFields.page }),
  run: ({ page, ...wanted }, context) => fetchPage(find(wanted, context), sliceOfPage(page)),
});

export type RoleRequest = OutputOf<typeof listRoleRequests>["rows"][number];

export const roleRequestsExport = exportKind({
  name: "role-requests",
  access: "users:manage",
  criteria,
  find,
  read: (ids, { db }) => allRequests(db).where("roleRequests.id", "in", ids).execute(),
  columns: {
    name: (request) => request.name,
    phone: (request) => request.phone,
    email: (request) => request.email,
    role: (request) => request.role,
    subjects: (request) => request.subjects,
    years_of_experience: (request) => request.experience,
    status: (request) => request.status,
    created_at: (request) => request.createdAt,
    decided_at: (request) => request.decidedAt,
  },
});
