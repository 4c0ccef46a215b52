import { z } from "zod";
import { updatePerson } from "~/features/people/people.server";
import { AppError, notFound } from "~/lib/errors";
import { email, optional, text } from "~/lib/fields";
import { m } from "~/paraglide/messages.js";
import { type ContextFor, command, query } from "~/platform/operation";
import { findLink, requireLink } from "../links.server";
import { cancelLinks, findLogin, markEmailConfirmed, requireFreeEmail } from "../logins.server";
import { realEmail } from "../real-email";
import { currentPassword, requirePassword } from "../require-password.server";
import { canMail, mailConfirmationLink, mailEmailChanged } from "./account-mails.server";

type Mine = ContextFor<"signed-in">;

const mailsPerAccount = { name: "confirmation-mails", attempts: 5, seconds: 60 * 60 };

async function moveToEmail(context: Mine, email: string): Promise<void> {
  const { db, now, actor } = context;
  await requireFreeEmail(db, email);
  await mailEmailChanged(context, actor.userId, email);
  await db
    .updateTable("users")
    .set({ email, emailVerified: false, updatedAt: now })
    .where("id", "=", actor.userId)
    .execute();
  await updatePerson(context, actor.personId, { email });
  // The old mailbox may still hold a reset link.
  await cancelLinks(db, actor.userId);
}

export const changeEmail = command({
  name: "change-email",
  summary: "Log in with another email: once it is confirmed, or at once if the site sends no mail",
  access: "signed-in",
  input: z.object({ email: email(), password: currentPassword }),
  async prepare({ password }, context) {
    await requirePassword(context, password);
    await context.throttle.spend(mailsPerAccount, context.actor.userId);
  },
  async run({ email }, context) {
    if (!canMail(context)) {
      await moveToEmail(context, email);
      return { message: m.email_changed({ email }) };
    }
    await requireFreeEmail(context.db, email);
    await mailConfirmationLink(context, context.actor.userId, email);
    return { message: m.email_link_sent({ email }) };
  },
});

export const resendConfirmation = command({
  name: "resend-email-confirmation",
  summary: "Mail a new link that confirms my present email",
  access: "signed-in",
  input: z.object({}),
  prepare: (_input, { throttle, actor }) => throttle.spend(mailsPerAccount, actor.userId),
  async run(_input, context) {
    const user = await findLogin(context.db, "id", context.actor.userId);
    const email = user && realEmail(user.email);
    if (!email || !canMail(context))
      throw new AppError("conflict", { message: m.email_cannot_send() });
    await mailConfirmationLink(context, user.id, email);
    return { message: m.email_link_sent({ email }) };
  },
});

export const checkEmailLink = query({
  name: "check-email-link",
  summary: "The email that a link would confirm for my account, if it still works",
  access: "signed-in",
  input: z.object({ token: optional(text()) }),
  async run({ token = "" }, context) {
    const link = await findLink(context, token, "confirm-email");
    const email = link?.userId === context.actor.userId && link.sentTo;
    return { link: email ? { token, email } : null };
  },
});

/** Uses up a link of the actor's own, and gives the email that is now confirmed as theirs. */
export async function takeEmailLink(context: Mine, token: string): Promise<string> {
  const { db, actor } = context;
  const { userId, sentTo: email, tokenHash } = await requireLink(context, token, "confirm-email");
  const user = await findLogin(db, "id", userId);
  if (!user || !email || userId !== actor.userId) throw notFound();

  await db.deleteFrom("accountLinks").where("tokenHash", "=", tokenHash).execute();
  if (email !== user.email) await moveToEmail(context, email);
  await markEmailConfirmed(db, userId);
  return email;
}
