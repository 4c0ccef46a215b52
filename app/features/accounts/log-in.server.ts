import { isAPIError } from "better-auth/api";
import { z } from "zod";
import { AppError } from "~/lib/errors";
import { choice, email, password } from "~/lib/fields";
import { can } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";
import { command } from "~/platform/operation";
import { authFor, passCookies } from "./auth.server";
import { designations } from "./designations";

const attemptsPerAccount = { name: "logins", attempts: 10, seconds: 15 * 60 };

export const logIn = command({
  name: "log-in",
  summary: "Log in with an email and a password",
  access: "visitor",
  input: z.object({
    email: email(m.field_required),
    password: password({ required: m.field_required }),
    designation: choice(designations),
  }),
  // Checking the password is slow, so it happens here and not under the transaction's lock.
  async prepare({ email, password }, context) {
    const { actor, client, throttle } = context;
    if (actor) throw new AppError("conflict", { message: m.login_already() });
    await throttle.spend(attemptsPerAccount, email);
    try {
      const { headers, response } = await authFor(context).api.signInEmail({
        body: { email, password },
        headers: client.headers,
        returnHeaders: true,
      });
      await throttle.forget(attemptsPerAccount, email);
      passCookies(headers, client);
      return response.user;
    } catch (error) {
      throw isAPIError(error) && error.statusCode < 500 ? new AppError("wrong_credentials") : error;
    }
  },
  async run(_input, { db }, user) {
    const held = await db
      .selectFrom("userRoles")
      .select("role")
      .where("userId", "=", user.id)
      .execute();
    const isStaff = can({ roles: held.map(({ role }) => role) }, "office:enter");
    return { area: isStaff ? "/adminpannel" : "/" };
  },
});
