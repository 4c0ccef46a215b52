import { sql } from "kysely";
import { z } from "zod";
import type { Db } from "~/db/connection";
import { contains, fetchPage } from "~/db/queries";
import { choice, optional } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { keyRoles } from "~/lib/permissions";
import { sortField } from "~/lib/sorting";
import { type OutputOf, query } from "~/platform/operation";
import { exportKind } from "~/platform/tables/export-kind";
import { makerStillMay } from "./find-key-actor.server";

const criteria = z.object({
  q: pageFields.q,
  role: optional(choice(keyRoles)),
  status: optional(choice(["kept", "revoked"])),
  sort: sortField(["name", "made", "used"], "-made"),
});

const sortColumns = {
  name: sql`lower(api_keys.name)`,
  made: "apiKeys.id",
  used: "lastUsedAt",
} as const;

const allKeys = (db: Db) =>
  db
    .selectFrom("apiKeys")
    .innerJoin("users", "users.id", "apiKeys.userId")
    .innerJoin("people", "people.id", "users.personId")
    .select(["apiKeys.id", "apiKeys.name", "role", "ending", "apiKeys.createdAt", "lastUsedAt"])
    .select(["revokedAt", "userId", "users.name as maker"]);

function find({ q, role, status, sort }: z.output<typeof criteria>, { db }: { db: Db }) {
  let keys = allKeys(db);
  if (q) {
    keys = keys.where((eb) =>
      eb.or([contains("apiKeys.searchText", q), contains("people.searchText", q)]),
    );
  }
  if (role) keys = keys.where("role", "=", role);
  if (status) keys = keys.where("revokedAt", status === "kept" ? "is" : "is not", null);
  return keys
    .orderBy(sortColumns[sort.by], (order) => order[sort.direction]().nullsLast())
    .orderBy("apiKeys.id", sort.direction);
}

type StoredKey = Awaited<ReturnType<ReturnType<typeof allKeys>["execute"]>>[number];

function withStanding(db: Db, keys: StoredKey[]) {
  const checked = keys.map(async ({ userId, ...key }) => ({
    ...key,
    works: !key.revokedAt && (await makerStillMay(db, { userId, role: key.role })),
  }));
  return Promise.all(checked);
}

export const listApiKeys = query({
  name: "list-api-keys",
  summary: "Keys with their makers and last use, the newest first, searched by name or maker",
  access: "api-keys:manage",
  input: criteria.extend({ page: pageFields.page }),
  async run({ page, ...wanted }, { db }) {
    const found = await fetchPage(find(wanted, { db }), sliceOfPage(page));
    return { ...found, rows: await withStanding(db, found.rows) };
  },
});

export type ApiKeyRow = OutputOf<typeof listApiKeys>["rows"][number];

export const apiKeysExport = exportKind({
  name: "api-keys",
  access: "api-keys:manage",
  criteria,
  find,
  read: async (ids, { db }) =>
    withStanding(db, await allKeys(db).where("apiKeys.id", "in", ids).execute()),
  columns: {
    name: (key) => key.name,
    // Alone, an ending such as 12e4 would be read as a number.
    key: (key) => `…${key.ending}`,
    role: (key) => key.role,
    made_by: (key) => key.maker,
    works: (key) => key.works,
    created_at: (key) => key.createdAt,
    last_used_at: (key) => key.lastUsedAt,
    revoked_at: (key) => key.revokedAt,
  },
});
