// The two ways in which a login proves its email, and so may claim what staff hold under it.
import { z } from "zod";
import { mailPasswordChanged } from "~/features/accounts/email/account-mails.server";
import { takeEmailLink } from "~/features/accounts/email/change-email.server";
import { hashForLink, setPassword } from "~/features/accounts/passwords/choose-password.server";
import { tieLeadToLogin } from "~/features/leads/people/lead-person.server";
import { password, text } from "~/lib/fields";
import { command } from "~/platform/operation";

/** It needs the account's own login: else a stranger's sign-up could be confirmed by a stray click. */
export const confirmEmail = command({
  name: "confirm-email",
  summary: "Prove an email with the token that was mailed to it, and log in with it from now on",
  access: "signed-in",
  input: z.object({ token: text() }),
  async run({ token }, context) {
    const email = await takeEmailLink(context, token);
    await tieLeadToLogin(context, context.actor.personId);
    return { email };
  },
});

export const resetPassword = command({
  name: "reset-password",
  summary: "Choose a new password with a one-time link's token. Every login of the account ends",
  access: "visitor",
  input: z.object({ token: text(), password: password() }),
  prepare: hashForLink("reset"),
  async run({ token }, context, passwordHash) {
    const user = await setPassword(context, token, "reset", passwordHash);
    await mailPasswordChanged(context, user.id);
    await tieLeadToLogin(context, user.personId);
    return {};
  },
});
