import { z } from "zod";
import { findLogin } from "~/features/accounts/logins.server";
import { realEmail } from "~/features/accounts/real-email";
import { currentPassword, requirePassword } from "~/features/accounts/require-password.server";
import { m } from "~/paraglide/messages.js";
import { command, query } from "~/platform/operation";
import { eraseData, obstaclesTo, subjectOf } from "./personal-data.server";

export const checkErasure = query({
  name: "check-erasure",
  summary: "What stands in the way of deleting your profile, if anything",
  access: "signed-in",
  input: z.object({}),
  async run(_input, context) {
    const login = await findLogin(context.db, "id", context.actor.userId);
    return {
      obstacles: await obstaclesTo(context, await subjectOf(context)),
      hasUnconfirmedEmail: !!login && !login.emailVerified && realEmail(login.email) !== null,
    };
  },
});

export const erasePerson = command({
  name: "erase-person",
  summary: "End your logins and erase your personal data, for good",
  access: "signed-in",
  input: z.object({ password: currentPassword }),
  prepare: ({ password }, context) => requirePassword(context, password),
  async run(_input, context) {
    await eraseData(context, await subjectOf(context));
    return { message: m.erase_done() };
  },
});
