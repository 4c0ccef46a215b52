import { z } from "zod";
import { AppError } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";
import { command, query } from "~/platform/operation";
import { canMail, mailResetLink } from "../email/account-mails.server";
import { findByLoginName, loginName } from "../login-name.server";
import { realEmail } from "../real-email";

const requestsPerName = { name: "resets", attempts: 3, seconds: 15 * 60 };

export const getResetOptions = query({
  name: "get-reset-options",
  summary: "Whether the site can mail a link for a forgotten password",
  access: "visitor",
  input: z.object({}),
  run: async (_input, context) => ({ canMail: canMail(context) }),
});

export const requestPasswordReset = command({
  name: "request-password-reset",
  summary: "Mail a link for choosing a new password. The answer is the same for an unknown account",
  access: "visitor",
  input: z.object({ email: loginName }),
  async prepare({ email }, context) {
    if (!canMail(context)) throw new AppError("conflict", { message: m.forgot_no_mail() });
    await context.throttle.spend(requestsPerName, email);
  },
  async run({ email }, context) {
    const account = await findByLoginName(context.db, email);
    if (account && realEmail(account.email))
      await mailResetLink(context, account.id, account.email);
    return { message: m.forgot_sent() };
  },
});
