import { z } from "zod";
import { contains, countRows, fetchPage } from "~/db/queries";
import { id, optional } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { type OutputOf, query } from "~/platform/operation";

export const listAuditLog = query({
  name: "list-audit-log",
  summary: "What staff did, the latest first, searched by action, address or either person's name",
  access: "audit:read",
  input: z.object({ ...pageFields, personId: optional(id()) }),
  async run({ q, personId, page }, { db }) {
    let matching = db.selectFrom("auditLog");
    if (personId) {
      matching = matching.where((eb) =>
        eb("auditLog.personId", "=", personId).or("subjectId", "=", personId),
      );
    }
    if (q) {
      const named = db.selectFrom("people").select("id").where(contains("people.searchText", q));
      // The few who ever acted, so that everyone's name is read once and not twice.
      const actors = db.selectFrom("auditLog").select("personId");
      matching = matching.where((eb) =>
        eb.or([
          contains("auditLog.searchText", q),
          eb("auditLog.personId", "in", named.where("people.id", "in", actors)),
          eb("subjectId", "in", named),
        ]),
      );
    }

    // Names are joined, not copied, so that erasing a person erases them here too.
    const entries = matching
      .leftJoin("people as actor", "actor.id", "auditLog.personId")
      .leftJoin("people as subject", "subject.id", "auditLog.subjectId")
      .leftJoin("users", "users.personId", "auditLog.subjectId")
      .leftJoin("apiKeys", "apiKeys.id", "auditLog.apiKeyId")
      .select(["auditLog.id", "auditLog.createdAt", "operation", "details", "auditLog.address"])
      .select(["auditLog.personId", "actor.name", "subjectId", "subject.name as subjectName"])
      .select(["apiKeyId", "apiKeys.name as apiKeyName", "users.personId as subjectAccount"])
      .orderBy("auditLog.id", "desc");
    return fetchPage(entries, sliceOfPage(page), () => countRows(matching));
  },
});

export type AuditEntry = OutputOf<typeof listAuditLog>["rows"][number];
