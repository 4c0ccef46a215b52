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
  let entries = db.selectFrom("auditLog").select("id");
  if (action) entries = entries.where("operation", "=", action);
  if (from) entries = entries.where("createdAt", ">=", midnight(from));
  if (to) entries = entries.where("createdAt", "<", midnight(addDays(to, 1)));
  if (personId) {
    entries = entries.where((eb) => eb("personId", "=", personId).or("subjectId", "=", personId));
  }
  if (q) {
    const named = db.selectFrom("people").select("id").where(contains("people.searchText", q));
    // The few who ever acted, so that everyone's name is read once and not twice.
    const actors = db.selectFrom("auditLog").select("personId");
    entries = entries.where((eb) =>
      eb.or([
        contains("auditLog.searchText", q),
        eb("personId", "in", named.where("people.id", "in", actors)),
        eb("subjectId", "in", named),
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

export const listAuditLog = query({
  name: "list-audit-log",
  summary: "What staff did, the latest first, searched by action, address or either person's name",
  access: "audit:read",
  input: criteria.extend({ page: pageFields.page }),
  async run({ page, ...wanted }, { db }) {
    const { timeZone } = await companySettings.read(db);
    const found = await fetchPage(find(wanted, { db, timeZone }), sliceOfPage(page));
    const ids = found.rows.map((entry) => entry.id);
    const actions = db.selectFrom("auditLog").select("operation").distinct().orderBy("operation");
    return {
      ...found,
      rows: await readInOrder(ids, () => read(ids, { db })),
      actions: (await actions.execute()).map(({ operation }) => operation),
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
