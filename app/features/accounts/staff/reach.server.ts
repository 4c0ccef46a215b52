import { z } from "zod";
import type { Db } from "~/db/connection";
import { AppError, notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { can, type Permission, type Role, reaches } from "~/lib/permissions";
import type { Actor } from "~/platform/caller";
import type { ContextFor } from "~/platform/operation";
import { rolesOf } from "../logins.server";

export type StaffContext = ContextFor<Permission>;

/** Staff know an account by its person's number. */
export const accountInput = z.object({ personId: id() });

export function requireReach(actor: Actor, roles: readonly Role[]): void {
  const beyond = roles.find((role) => !reaches(actor, [role]));
  if (!beyond) return;
  const who = actor.apiKeyId ? "An API key" : "Your role";
  const message = `${who} cannot give the role ${beyond}, nor act on an account that has it.`;
  throw new AppError("forbidden", { message });
}

/** For staff who do not manage users, only students exist. */
export async function findAccount({ db, actor }: StaffContext, personId: number) {
  const user = await db
    .selectFrom("users")
    .selectAll()
    .where("personId", "=", personId)
    .executeTakeFirstOrThrow(notFound);
  const roles = await rolesOf(db, user.id);
  if (!can(actor, "users:manage") && !roles.includes("student")) throw notFound();

  const requests = await db
    .selectFrom("roleRequests")
    .select("role")
    .where("userId", "=", user.id)
    .where("status", "=", "pending")
    .execute();
  return { ...user, roles, requestedRoles: requests.map(({ role }) => role) };
}

/** A role that is asked for counts as held: whoever has the account on approval has the role. */
export async function accountInReach(context: StaffContext, personId: number) {
  const account = await findAccount(context, personId);
  requireReach(context.actor, [...account.roles, ...account.requestedRoles]);
  return account;
}

/** One's own account is changed in its settings, which ask for the password first. */
export async function othersAccount(context: StaffContext, personId: number) {
  const account = await accountInReach(context, personId);
  if (account.id !== context.actor.userId) return account;
  throw new AppError("forbidden", { message: "You cannot do this to your own account." });
}

/** The owners who can log in. */
export async function activeOwnerIds(db: Db): Promise<string[]> {
  const owners = await db
    .selectFrom("userRoles")
    .innerJoin("users", "users.id", "userRoles.userId")
    .innerJoin("credentials", "credentials.userId", "users.id")
    .select("users.id")
    .where("role", "=", "owner")
    .where("suspendedAt", "is", null)
    .where("password", "is not", null)
    .execute();
  return owners.map(({ id }) => id);
}

/** Call it after taking something from an owner. Racing commands run as if one after the other. */
export async function requireOwnerRemains(db: Db): Promise<void> {
  if ((await activeOwnerIds(db)).length > 0) return;
  const message = "The site must keep one owner who can log in. Make someone else an owner first.";
  throw new AppError("conflict", { message });
}
