import { randomBytes } from "node:crypto";
import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { notFound } from "~/lib/errors";
import { choice, id, text } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { keyRoles } from "~/lib/permissions";
import { command, type OutputOf, query } from "~/platform/operation";
import { requireReach } from "../staff/reach.server";
import { hashKey, keyPrefix, makerStillMay } from "./find-key-actor.server";

export const createApiKey = command({
  name: "create-api-key",
  summary: "Make a key with one role. This answer is the only place where it can be read",
  access: "api-keys:manage",
  input: z.object({
    name: text({ required: () => "Say what the key is for", max: 60 }),
    role: choice(keyRoles, () => "Choose the key's role"),
  }),
  audit: ({ role }) => ({ role }),
  async run({ name, role }, { db, now, actor }) {
    requireReach(actor, [role]);
    const key = keyPrefix + randomBytes(32).toString("hex");
    const stored = { hash: hashKey(key), ending: key.slice(-4) };
    const { id } = await db
      .insertInto("apiKeys")
      .values({ ...stored, name, role, userId: actor.userId, createdAt: now })
      .returning("id")
      .executeTakeFirstOrThrow();
    return { id, name, key };
  },
});

export const revokeApiKey = command({
  name: "revoke-api-key",
  summary: "End a key for good, whoever made it",
  access: "api-keys:manage",
  input: z.object({ id: id() }),
  run: ({ id }, { db, now }) =>
    db
      .updateTable("apiKeys")
      .set({ revokedAt: now })
      .where("id", "=", id)
      .where("revokedAt", "is", null)
      .returning("id")
      .executeTakeFirstOrThrow(notFound),
});

export const listApiKeys = query({
  name: "list-api-keys",
  summary: "Keys with their makers and last use, the newest first",
  access: "api-keys:manage",
  input: z.object({ page: pageFields.page }),
  async run({ page }, { db }) {
    const keys = db
      .selectFrom("apiKeys")
      .innerJoin("users", "users.id", "apiKeys.userId")
      .select(["apiKeys.id", "apiKeys.name", "role", "ending", "apiKeys.createdAt", "lastUsedAt"])
      .select(["revokedAt", "userId", "users.name as maker"])
      .orderBy("apiKeys.id", "desc");
    const found = await fetchPage(keys, sliceOfPage(page));
    const rows = found.rows.map(async ({ userId, ...key }) => ({
      ...key,
      works: !key.revokedAt && (await makerStillMay(db, { userId, role: key.role })),
    }));
    return { ...found, rows: await Promise.all(rows) };
  },
});

export type ApiKeyRow = OutputOf<typeof listApiKeys>["rows"][number];
