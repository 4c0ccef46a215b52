import { z } from "zod";
import { findLogin } from "~/features/accounts/logins.server";
import { realEmail } from "~/features/accounts/real-email";
import { currentPassword, requirePassword } from "~/features/accounts/require-password.server";
import { AppError } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";
import { type Context, command, query } from "~/platform/operation";
import type { DataSubject } from "~/platform/personal-data";
import { personalData, subjectOf } from "./personal-data.server";

async function obstaclesTo(context: Context, subject: DataSubject): Promise<string[]> {
  const answers = await Promise.all(personalData.map((held) => held.obstacle?.(context, subject)));
  return answers.filter((obstacle) => obstacle !== undefined);
}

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
    const subject = await subjectOf(context);
    const obstacles = await obstaclesTo(context, subject);
    if (obstacles.length > 0) throw new AppError("conflict", { message: obstacles.join(" ") });
    for (const held of personalData.toReversed()) await held.erase(context, subject);
    return { message: m.erase_done() };
  },
});
