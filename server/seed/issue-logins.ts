import { randomBytes } from "node:crypto";
import { z } from "zod";
import { hashPassword } from "~/features/accounts/auth.server";
import { findLogin } from "~/features/accounts/logins.server";
import { restoreLogin } from "~/features/accounts/make-owner.server";
import { roles } from "~/lib/permissions";
import { command, type OutputOf } from "~/platform/operation";
import { emailOfRole } from "./add-people";

export const issueLogins = command({
  name: "issue-logins",
  summary: "Give a new random password to the seeded login of each role",
  access: "internal",
  input: z.object({}),
  prepare: () =>
    Promise.all(
      roles.toReversed().map(async (role) => {
        const password = randomBytes(10).toString("hex");
        return { role, email: emailOfRole(role), password, hash: await hashPassword(password) };
      }),
    ),
  async run(_input, context, drawn) {
    const issued = [];
    for (const { hash, ...login } of drawn) {
      // Whoever tries the site may have erased one.
      const known = await findLogin(context.db, "email", login.email);
      if (!known) continue;
      await restoreLogin(context, known.id, hash);
      issued.push(login);
    }
    return issued;
  },
});

export function describeLogins(logins: OutputOf<typeof issueLogins>): string {
  return [{ role: "Role", email: "Email", password: "Password" }, ...logins]
    .map(({ role, email, password }) => `  ${role.padEnd(12)}${email.padEnd(25)}${password}`)
    .join("\n");
}
