import { z } from "zod";
import { email, password } from "~/lib/fields";
import { type Context, command } from "~/platform/operation";
import { hashPassword } from "./auth.server";
import { createLogin, grantRole, replacePassword } from "./logins.server";

/** Makes this email an owner with this password, whether or not it has a login already. */
export async function installOwner(
  context: Context,
  owner: { name: string; email: string; passwordHash: string },
) {
  const known = await context.db
    .selectFrom("users")
    .select("id")
    .where("email", "=", owner.email)
    .executeTakeFirst();
  if (known) await replacePassword(context, known.id, owner.passwordHash);
  await grantRole(context.db, known?.id ?? (await createLogin(context, owner)), "owner");
  return { created: !known };
}

export const makeOwner = command({
  name: "make-owner",
  summary: "Create an owner, or give an existing login a new password and the owner's role",
  access: "internal",
  input: z.object({ email: email(), password: password() }),
  prepare: ({ password }) => hashPassword(password),
  run: ({ email }, context, passwordHash) =>
    installOwner(context, { name: "Owner", email, passwordHash }),
});
