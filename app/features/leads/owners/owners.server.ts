import { z } from "zod";
import type { Db } from "~/db/connection";
import { type Role, rolesWith } from "~/lib/permissions";
import { defineSettings } from "~/platform/settings";

/** The logins that can work leads now. The leads of any other count as unassigned. */
export function activeOwners(db: Db, roles: readonly Role[] = rolesWith("leads:work")) {
  return db
    .selectFrom("users")
    .select("users.id")
    .where("users.id", "in", db.selectFrom("userRoles").select("userId").where("role", "in", roles))
    .where("users.suspendedAt", "is", null);
}

export async function findOwner(db: Db, ownerId: string | null | undefined) {
  if (!ownerId) return undefined;
  return activeOwners(db)
    .select(["name", "email"])
    .where("users.id", "=", ownerId)
    .executeTakeFirst();
}

export type Owner = NonNullable<Awaited<ReturnType<typeof findOwner>>>;

const rota = defineSettings("lead-rota", z.object({ lastOwnerId: z.string().default("") }));

/**
 * The counsellors whose turns are next, one for each of `count` leads; none if there is no counsellor.
 * The turn is read and moved in the caller's transaction, so two enquiries at once get two turns.
 */
export async function takeTurns(db: Db, count = 1): Promise<Owner[]> {
  const counsellors = await activeOwners(db, ["counsellor"]).select(["name", "email"]).execute();
  if (counsellors.length === 0) return [];

  // By id, so that the turn is kept when the one who had it last has left.
  counsellors.sort((a, b) => (a.id < b.id ? -1 : 1));
  const { lastOwnerId } = await rota.read(db);
  const first = counsellors.filter(({ id }) => id <= lastOwnerId).length;
  const turns = Array.from(
    { length: count },
    (_, turn) => counsellors[(first + turn) % counsellors.length] ?? [],
  ).flat();
  await rota.write(db, { lastOwnerId: turns.at(-1)?.id ?? lastOwnerId });
  return turns;
}
