import { type ExpressionBuilder, sql } from "kysely";
import type { Db } from "~/db/connection";
import { contains, fetchPage } from "~/db/queries";
import type { Tables } from "~/db/tables";
import { profileColumns } from "~/features/people/people.server";
import type { Page, Slice } from "~/lib/paging";
import { roles as allRoles, type Role } from "~/lib/permissions";
import { parsePhone } from "~/lib/phone";
import { realEmail } from "../real-email";
import type { AccountStatus } from "./labels";

interface Criteria {
  /** Those with any of these roles, unless `role` picks one. */
  among?: readonly Role[];
  role?: Role;
  q?: string;
  status?: AccountStatus;
  sort?: { by: "name" | "joined"; direction: "asc" | "desc" };
}

function hasRole(eb: ExpressionBuilder<Tables, "users">, roles: readonly Role[]) {
  const holders = eb.selectFrom("userRoles").select("userId").where("role", "in", roles);
  // SQLite takes the form as its plan: ask of each account where most match, else start from the few.
  return roles.includes("student") || roles.includes("user")
    ? eb.exists(holders.whereRef("userId", "=", "users.id"))
    : eb("users.id", "in", holders);
}

function hasStatus(eb: ExpressionBuilder<Tables, "users">, status: AccountStatus) {
  if (status === "suspended") return eb("suspendedAt", "is not", null);
  const passwordless = eb.selectFrom("credentials").select("userId").where("password", "is", null);
  const comparison = status === "invited" ? "in" : "not in";
  return eb("suspendedAt", "is", null).and("users.id", comparison, passwordless);
}

/** Reads the narrow tables only. An account's `id` is its person's. */
export function orderedAccounts(db: Db, criteria: Criteria) {
  const { among, role, q, status, sort = { by: "joined", direction: "asc" } } = criteria;
  const roles = role ? [role] : among;
  let matching = db.selectFrom("users").select("personId as id");
  if (q) {
    matching = matching.where(({ exists, selectFrom }) =>
      exists(
        selectFrom("people")
          .select("people.id")
          .whereRef("people.id", "=", "users.personId")
          .where(contains("searchText", parsePhone(q) ?? q)),
      ),
    );
  }
  if (roles) matching = matching.where((eb) => hasRole(eb, roles));
  if (status) matching = matching.where((eb) => hasStatus(eb, status));
  if (sort.by === "name") matching = matching.orderBy(sql`lower(name)`, sort.direction);
  return matching.orderBy("personId", sort.direction);
}

export async function findAccounts(
  db: Db,
  criteria: Criteria,
  slice: Slice,
): Promise<Page<AccountRow>> {
  const page = await fetchPage(orderedAccounts(db, criteria), slice);
  const personIds = page.rows.map(({ id }) => id);
  return { ...page, rows: await readAccounts(db, personIds) };
}

export type AccountRow = Awaited<ReturnType<typeof readAccounts>>[number];

/** In the order asked for. `email` is the one that logs in. */
export async function readAccounts(db: Db, personIds: number[]) {
  if (personIds.length === 0) return [];
  const rows = await db
    .selectFrom("users")
    .innerJoin("people", "people.id", "users.personId")
    .leftJoin("credentials", "credentials.userId", "users.id")
    .select(profileColumns.map((column) => `people.${column}` as const))
    .select(["people.id", "users.email as login", "emailVerified", "phoneNumber", "designation"])
    .select(["twoFactorEnabled", "suspendedAt", "users.createdAt"])
    .select((eb) => eb("password", "is not", null).as("hasPassword"))
    .where("personId", "in", personIds)
    .execute();
  const held = await db
    .selectFrom("userRoles")
    .innerJoin("users", "users.id", "userRoles.userId")
    .select(["personId", "role"])
    .where("personId", "in", personIds)
    .execute();
  const holdings = new Set(held.map(({ personId, role }) => `${personId} ${role}`));
  const byId = new Map(rows.map((row) => [row.id, row]));

  return personIds
    .flatMap((id) => byId.get(id) ?? [])
    .map(({ login, hasPassword, suspendedAt, ...account }) => ({
      ...account,
      email: realEmail(login),
      roles: allRoles.filter((role) => holdings.has(`${account.id} ${role}`)),
      status: (suspendedAt ? "suspended" : hasPassword ? "active" : "invited") as AccountStatus,
    }));
}
