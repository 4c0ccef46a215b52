import { randomBytes } from "node:crypto";
import { z } from "zod";
import { notFound } from "~/lib/errors";
import { choice, id, text } from "~/lib/fields";
import { keyRoles } from "~/lib/permissions";
import { searchTextOf } from "~/lib/search-text";
import { command } from "~/platform/operation";
import { requireReach } from "../staff/reach.server";
import { hashKey, keyPrefix } from "./find-key-actor.server";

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
    const ending = key.slice(-4);
    const stored = { hash: hashKey(key), ending, searchText: searchTextOf(name, ending) };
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
