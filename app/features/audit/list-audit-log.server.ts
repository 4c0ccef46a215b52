import { sql } from "kysely";
import { z } from "zod";
import type { Db } from "~/db/connection";
import { contains, fetchPage, readInOrder } from "~/db/queries";
import { companySettings } from "~/features/company/company-settings.server";
import { day } from "~/features/people/day-rule";
import { addDays, instantAt } from "~/lib/days";
import { id, optional, text } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { sortField } from "~/lib/sorting";
import { type OutputOf, query } from "~/platform/operation";
import { exportKind } from "~/platform/tables/export-kind";
import { describeAction, describeDetails } from "./describe-entry";

const criteria = z.object({
  q: pageFields.q,
  personId: optional(id()),
  action: optional(text()),
  /** Days in the site's zone. Both are included. */
  from: optional(day()),
  to: optional(day()),
  sort: sortField(["when", "action"], "-when"),
});

function find(
  { q, personId, action, from, to, sort }: z.output<typeof criteria>,
  { db, timeZone }: { db: Db; timeZone: string },
) {
  const midnight = (date: string) => instantAt(date, "00:00", timeZone);
  let entries = db
    // Read once however often it is used, and not at all without a search.
    .with(
      (cte) => cte("named").materialized(),
      (query) =>
        query
          .selectFrom("people")
          .select("id")
          .where(contains("people.searchText", q ?? "")),
    )
    .selectFrom("auditLog")
    .select("auditLog.id");
  if (action) entries = entries.where("operation", "=", action);
  if (from) entries = entries.where("createdAt", ">=", midnight(from));
  if (to) entries = entries.where("createdAt", "<", midnight(addDays(to, 1)));
  // Not as an `or`, which would fetch and sort everything that a busy person ever did.
  if (personId) entries = entries.where(sql<boolean>`${personId} in (person_id, subject_id)`);
  if (q) {
    entries = entries.where(({ eb, or, selectFrom }) =>
      or([
        contains("auditLog.searchText", q),
        eb("personId", "in", selectFrom("named").select("named.id")),
        eb("subjectId", "in", selectFrom("named").select("named.id")),
      ]),
    );
  }
  if (sort.by === "action") entries = entries.orderBy("operation", sort.direction);
  return entries.orderBy("createdAt", sort.direction).orderBy("id", sort.direction);
}

/** Names are joined, not copied, so that erasing a person erases them here too. */
function read(ids: number[], { db }: { db: Db }) {
  return db
    .selectFrom("auditLog")
    .leftJoin("people as actor", "actor.id", "auditLog.personId")
    .leftJoin("people as subject", "subject.id", "auditLog.subjectId")
    .leftJoin("users", "users.personId", "auditLog.subjectId")
    .leftJoin("apiKeys", "apiKeys.id", "auditLog.apiKeyId")
    .select(["auditLog.id", "auditLog.createdAt", "operation", "details", "auditLog.address"])
    .select(["auditLog.personId", "actor.name", "subjectId", "subject.name as subjectName"])
    .select(["apiKeyId", "apiKeys.name as apiKeyName", "users.personId as subjectAccount"])
    .where("auditLog.id", "in", ids)
    .execute();
}

/** Hops along the index from one name to the next, where `distinct` would read every entry. */
async function loggedActions(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    with recursive found(name) as (
      select min(operation) from audit_log
      union all
      select (select min(operation) from audit_log where operation > name) from found where name is not null
    )
    select name from found where name is not null`.execute(db);
  return rows.map(({ name }) => name);
}

export const listAuditLog = query({
  name: "list-audit-log",
  summary: "What staff did, the latest first, searched by action, address or either person's name",
  access: "audit:read",
  input: criteria.extend({ page: pageFields.page }),
  async run({ page, ...wanted }, { db }) {
    const { timeZone } = await companySettings.read(db);
    const found = await fetchPage(find(wanted, { db, timeZone }), sliceOfPage(page));
    const ids = found.rows.map((entry) => entry.id);
    return {
      ...found,
      rows: await readInOrder(ids, () => read(ids, { db })),
      actions: await loggedActions(db),
    };
  },
});

export type AuditEntry = OutputOf<typeof listAuditLog>["rows"][number];

export const auditLogExport = exportKind({
  name: "audit-log",
  access: "audit:read",
  criteria,
  find,
  read,
  columns: {
    when: (entry) => entry.createdAt,
    action: (entry) => describeAction(entry.operation),
    on: (entry) => entry.subjectName,
    details: (entry) => describeDetails(entry.details),
    by: (entry) => entry.name,
    api_key: (entry) => entry.apiKeyName ?? entry.apiKeyId,
    ip_address: (entry) => entry.address,
  },
});
