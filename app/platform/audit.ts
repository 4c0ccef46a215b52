import { json } from "~/db/columns";
import type { AuditDetails } from "~/db/tables/staff";
import type { Permission } from "~/lib/permissions";
import { searchTextOf } from "~/lib/search-text";
import type { ContextFor, Operation } from "./operation";

const idName = /^ids?$|Ids?$/;

/** Whole numbers only, so that nothing typed about a person can pass for an id. */
function idsIn(value: unknown): AuditDetails {
  const fields = value && typeof value === "object" ? Object.entries(value) : [];
  return Object.fromEntries(
    fields.filter(([name, held]) => idName.test(name) && [held].flat().every(Number.isInteger)),
  );
}

/** The columns that say what was done, and from where. */
export function auditEntry(operation: string, details: AuditDetails, address: string) {
  const phrases = Object.entries(details).flatMap(([name, held]) =>
    [held].flat().map((value) => `${name} ${value}`),
  );
  return {
    subjectId: typeof details.personId === "number" ? details.personId : null,
    operation,
    details: json(details),
    address,
    searchText: searchTextOf(operation, operation.replaceAll("-", " "), address, ...phrases),
  };
}

/** Notes a staff command in its own transaction: both happen, or neither. */
export async function recordInAuditLog(
  { db, now, actor, client }: ContextFor<Permission>,
  operation: Operation,
  input: unknown,
  output: unknown,
): Promise<void> {
  const details = { ...idsIn(output), ...idsIn(input), ...operation.audit?.(input) };
  await db
    .insertInto("auditLog")
    .values({
      personId: actor.personId,
      apiKeyId: actor.apiKeyId,
      ...auditEntry(operation.name, details, client.address),
      createdAt: now,
    })
    .execute();
}
