import { hash } from "node:crypto";
import type { Db } from "~/db/connection";
import { addSeconds } from "~/lib/dates";
import { can, type Role, reaches } from "~/lib/permissions";
import type { Actor } from "~/platform/caller";
import { findStanding } from "../find-actor.server";

/** Tells a key from a login's token, and lets a scanner find one that has leaked. */
export const keyPrefix = "pathshala_";

/** A key is 256 random bits, so a fast hash is as safe as a slow one. */
export const hashKey = (key: string) => hash("sha256", key, "base64url");

export function apiKeyIn(headers: Headers): string | undefined {
  const token = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  return token?.startsWith(keyPrefix) ? token : undefined;
}

/** A key works only for as long as its maker could make it again. */
export async function makerStillMay(db: Db, { userId, role }: { userId: string; role: Role }) {
  const maker = await findStanding(db, userId);
  return !!maker && can(maker, "api-keys:manage") && reaches(maker, [role]);
}

export async function findKeyActor(db: Db, key: string): Promise<Actor | null> {
  const found = await db
    .selectFrom("apiKeys")
    .innerJoin("users", "users.id", "apiKeys.userId")
    .select(["apiKeys.id", "role", "lastUsedAt", "userId", "personId", "users.name"])
    .where("hash", "=", hashKey(key))
    .where("revokedAt", "is", null)
    .executeTakeFirst();
  if (!found || !(await makerStillMay(db, found))) return null;

  const { id, role, lastUsedAt, userId, personId, name } = found;
  const now = new Date();
  // To the minute, so that a busy program's reads do not each wait for a write.
  if (!lastUsedAt || addSeconds(lastUsedAt, 60) < now) {
    await db.updateTable("apiKeys").set({ lastUsedAt: now }).where("id", "=", id).execute();
  }
  return { userId, personId, name, roles: [role], apiKeyId: id };
}
