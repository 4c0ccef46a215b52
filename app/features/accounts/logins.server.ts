import type { Db } from "~/db/connection";
import { createPerson, type PersonDetails } from "~/features/people/people.server";
import type { Role } from "~/lib/permissions";
import type { Context } from "~/platform/operation";
import { authFor } from "./auth.server";

/** Makes a new person and their login. It is never tied to a person whom staff already know. */
export async function createLogin(
  context: Context,
  details: PersonDetails & { email: string; passwordHash: string },
): Promise<string> {
  const { name, email, passwordHash: password } = details;
  const person = await createPerson(context, details);
  const { internalAdapter } = await authFor(context).$context;
  const { id } = await internalAdapter.createUser(
    { name, email, personId: person.id },
    { method: "email-password" },
  );
  await internalAdapter.linkAccount({
    userId: id,
    accountId: id,
    providerId: "credential",
    password,
  });
  return id;
}

/** Also ends every login made with the old password. */
export async function replacePassword({ db, now }: Context, userId: string, passwordHash: string) {
  await db
    .updateTable("credentials")
    .set({ password: passwordHash, updatedAt: now })
    .where("userId", "=", userId)
    .execute();
  await db.deleteFrom("sessions").where("userId", "=", userId).execute();
}

export async function grantRole(db: Db, userId: string, role: Role): Promise<void> {
  await db
    .insertInto("userRoles")
    .values({ userId, role })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function emailsOfRoles(db: Db, roles: readonly Role[]): Promise<string[]> {
  const holders = await db
    .selectFrom("userRoles")
    .innerJoin("users", "users.id", "userRoles.userId")
    .select("users.email")
    .distinct()
    .where("role", "in", roles)
    .execute();
  return holders.map(({ email }) => email);
}
