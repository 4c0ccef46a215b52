import { z } from "zod";
import { email, password } from "~/lib/fields";
import { type Context, command } from "~/platform/operation";
import { createLogin, findLogin, grantRole, replacePassword } from "./logins.server";
import { hashNewPassword } from "./passwords/new-password.server";
import { removeTwoStep } from "./two-step/factors.server";

/** Lets a login in with this password alone, whatever stood in its way. */
export async function restoreLogin(context: Context, userId: string, passwordHash: string) {
  const { db } = context;
  await replacePassword(context, userId, passwordHash);
  await removeTwoStep(db, userId);
  await db.updateTable("users").set({ suspendedAt: null }).where("id", "=", userId).execute();
}

/** Makes this email an owner who can log in with this password alone, whatever its login was. */
export async function installOwner(
  context: Context,
  owner: { name: string; email: string; passwordHash: string },
) {
  const { db } = context;
  const known = await findLogin(db, "email", owner.email);
  if (known) await restoreLogin(context, known.id, owner.passwordHash);
  await grantRole(db, known?.id ?? (await createLogin(context, owner)), "owner");
  return { created: !known };
}

export const makeOwner = command({
  name: "make-owner",
  summary: "Create an owner, or give an existing login a new password and the owner's role",
  access: "internal",
  input: z.object({ email: email(), password: password() }),
  prepare: ({ password }) => hashNewPassword(password),
  run: ({ email }, context, passwordHash) =>
    installOwner(context, { name: "Owner", email, passwordHash }),
});
