import { randomUUID } from "node:crypto";
import type { Db } from "~/db/connection";
import { createPerson, type PersonDetails } from "~/features/people/people.server";
import { AppError, invalidField } from "~/lib/errors";
import { type Role, staffRoles } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";
import type { Context } from "~/platform/operation";
import type { Designation } from "./designations";
import { placeholderEmail, realEmail } from "./real-email";

interface NewLogin extends PersonDetails {
  /** Without one, nobody can log in until a link from `issuePasswordLink` has been used. */
  passwordHash?: string;
  /** A person whom staff have chosen. Without it a new person is made, whoever has these contacts. */
  personId?: number;
  designation?: Designation;
  /** For someone whose every contact logs in to a relative's account, and who so has none here. */
  sharesContacts?: boolean;
}

export function findLogin(db: Db, column: "id" | "email" | "phoneNumber", value: string) {
  return db.selectFrom("users").selectAll().where(column, "=", value).executeTakeFirst();
}

export async function requireFreeEmail(db: Db, email: string): Promise<void> {
  // Its holder could never log in with it.
  if (!realEmail(email)) throw invalidField("email", m.field_email_invalid());
  if (await findLogin(db, "email", email)) throw invalidField("email", m.account_email_taken());
}

export async function requireFreePhone(db: Db, phone: string, forUserId?: string): Promise<void> {
  const holder = await findLogin(db, "phoneNumber", phone);
  if (holder && holder.id !== forUserId) throw invalidField("phone", m.account_phone_taken());
}

/** Makes a login, with no roles, that answers to the email, the phone or both. Returns its id. */
export async function createLogin(context: Context, details: NewLogin): Promise<string> {
  const { db, now } = context;
  const { name, email, phone, passwordHash, designation = "user" } = details;
  if (!email && !phone && !details.sharesContacts)
    throw invalidField("email", m.account_contact_required());
  if (email) await requireFreeEmail(db, email);
  if (phone) await requireFreePhone(db, phone);

  const personId = details.personId ?? (await createPerson(context, details)).id;
  const id = randomUUID();
  const row = { id, createdAt: now, updatedAt: now };
  await db
    .insertInto("users")
    .values({
      ...row,
      personId,
      name,
      email: email ?? placeholderEmail(),
      phoneNumber: phone,
      designation,
    })
    .onConflict((conflict) => conflict.column("personId").doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(
      () => new AppError("conflict", { message: m.account_person_has_login() }),
    );
  await db
    .insertInto("credentials")
    .values({ ...row, userId: id, accountId: id, providerId: "credential", password: passwordHash })
    .execute();
  return id;
}

/** Logs the account out everywhere, at once. */
export async function endLogins(db: Db, userId: string): Promise<void> {
  await db.deleteFrom("sessions").where("userId", "=", userId).execute();
}

export async function cancelLinks(db: Db, userId: string): Promise<void> {
  await db.deleteFrom("accountLinks").where("userId", "=", userId).execute();
}

/** Also ends every login and link made under the old password. */
export async function replacePassword({ db, now }: Context, userId: string, passwordHash: string) {
  await db
    .updateTable("credentials")
    .set({ password: passwordHash, updatedAt: now })
    .where("userId", "=", userId)
    .execute();
  await endLogins(db, userId);
  await cancelLinks(db, userId);
}

export async function markEmailConfirmed(db: Db, userId: string): Promise<void> {
  await db.updateTable("users").set({ emailVerified: true }).where("id", "=", userId).execute();
}

export async function rolesOf(db: Db, userId: string): Promise<Role[]> {
  const held = await db
    .selectFrom("userRoles")
    .select("role")
    .where("userId", "=", userId)
    .execute();
  return held.map(({ role }) => role);
}

/**
 * A new staff role cancels the account's links, which someone with fewer rights may have issued
 * and kept. So grant first, and invite afterwards.
 */
export async function grantRole(db: Db, userId: string, role: Role): Promise<void> {
  const granted = await db
    .insertInto("userRoles")
    .values({ userId, role })
    .onConflict((conflict) => conflict.doNothing())
    .returning("role")
    .executeTakeFirst();
  if (granted && staffRoles.includes(role)) await cancelLinks(db, userId);
}

export async function emailsOfRoles(db: Db, roles: readonly Role[]): Promise<string[]> {
  const holders = await db
    .selectFrom("userRoles")
    .innerJoin("users", "users.id", "userRoles.userId")
    .select("users.email")
    .distinct()
    .where("role", "in", roles)
    .where("suspendedAt", "is", null)
    .execute();
  return holders.flatMap(({ email }) => realEmail(email) ?? []);
}
