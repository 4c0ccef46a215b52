import { companySettings } from "~/features/company/company-settings.server";
import { localisePath } from "~/lib/locale";
import { m } from "~/paraglide/messages.js";
import { type Mail, queueMail } from "~/platform/mail/queue-mail";
import type { Context } from "~/platform/operation";
import { inLocale } from "~/platform/request-locale";
import { issueLink, linkKinds } from "../links.server";
import { realEmail } from "../real-email";

export const canMail = ({ config }: Context) => config.smtpUrl !== undefined;

type Wording = Pick<Mail, "subject" | "paragraphs" | "action"> & { to?: string };

/** Writes to an account's holder in their language. */
async function mailAccount(
  context: Context,
  userId: string,
  compose: (site: { company: string; url(path: string): string }) => Wording,
): Promise<void> {
  const { db, config } = context;
  const { email, locale } = await db
    .selectFrom("users")
    .innerJoin("people", "people.id", "users.personId")
    .select(["users.email", "locale"])
    .where("users.id", "=", userId)
    .executeTakeFirstOrThrow();
  const { name: company } = await companySettings.read(db);
  const url = (path: string) => config.publicUrl + localisePath(path, locale);
  const { to = realEmail(email), ...wording } = inLocale(locale, () => compose({ company, url }));
  if (to) await queueMail(context, { ...wording, to, sender: company, locale });
}

/** Left out without a mail server: it would only alarm on the day that one is set up. */
const mailAlert: typeof mailAccount = async (context, userId, compose) => {
  if (canMail(context)) await mailAccount(context, userId, compose);
};

// None of these holds a name: anyone can type any name beside a stranger's address.

export async function mailResetLink(context: Context, userId: string, sentTo: string) {
  const url = await issueLink(context, { userId, purpose: "reset", sentTo });
  await mailAccount(context, userId, ({ company }) => ({
    subject: m.mail_reset_subject(),
    paragraphs: [m.mail_reset_text({ company, hours: linkKinds.reset.hours }), m.mail_not_you()],
    action: { label: m.reset_title(), url },
  }));
}

export async function mailConfirmationLink(context: Context, userId: string, sentTo: string) {
  const url = await issueLink(context, { userId, purpose: "confirm-email", sentTo });
  const { hours } = linkKinds["confirm-email"];
  await mailAccount(context, userId, ({ company }) => ({
    to: sentTo,
    subject: m.confirm_title(),
    paragraphs: [m.mail_confirm_text({ company, hours }), m.mail_not_you()],
    action: { label: m.confirm_button(), url },
  }));
}

export function mailPasswordChanged(context: Context, userId: string) {
  return mailAlert(context, userId, ({ company, url }) => ({
    subject: m.mail_password_changed_subject(),
    paragraphs: [m.mail_password_changed_text({ company })],
    action: { label: m.reset_title(), url: url("/forgot-password") },
  }));
}

/** Goes to the old address, so call it before the change. */
export function mailEmailChanged(context: Context, userId: string, email: string) {
  return mailAlert(context, userId, ({ company, url }) => ({
    subject: m.mail_email_changed_subject(),
    paragraphs: [m.mail_email_changed_text({ company, email })],
    action: { label: m.nav_contact(), url: url("/contact") },
  }));
}
