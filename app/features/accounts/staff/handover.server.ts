import { companySettings } from "~/features/company/company-settings.server";
import { notFound } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";
import { queueMail } from "~/platform/mail/queue-mail";
import type { Context } from "~/platform/operation";
import { issuePasswordLink, linkKinds } from "../links.server";
import { realEmail } from "../real-email";

export type Handover = Awaited<ReturnType<typeof prepareHandover>>;

export async function findAddressee({ db }: Context, userId: string) {
  const { email, ...person } = await db
    .selectFrom("users")
    .innerJoin("people", "people.id", "users.personId")
    .select(["people.name", "users.email", "phoneNumber", "phone", "whatsapp", "locale"])
    .where("users.id", "=", userId)
    .executeTakeFirstOrThrow(notFound);
  const { name: company } = await companySettings.read(db);
  return { ...person, email: realEmail(email), company };
}

/** A one-time link with a message in its person's language. An invitation is mailed as well. */
export async function prepareHandover(
  context: Context,
  userId: string,
  purpose: "reset" | "invitation",
) {
  const person = await findAddressee(context, userId);
  const { name, email, phoneNumber, company, locale } = person;
  const url = await issuePasswordLink(context, userId, purpose);
  const opening = purpose === "invitation" ? m.invitation_text : m.handover_reset_text;
  const paragraphs = [
    opening({ name, company }, { locale }),
    m.handover_login_with({ login: email ?? phoneNumber ?? "" }, { locale }),
  ];

  const mailTo = purpose === "invitation" ? email : null;
  if (mailTo) {
    await queueMail(context, {
      to: mailTo,
      sender: company,
      locale,
      subject: m.invitation_subject({ company }, { locale }),
      paragraphs,
      action: { label: m.invitation_action({}, { locale }), url },
    });
  }
  return {
    name,
    url,
    message: [...paragraphs, url].join("\n\n"),
    whatsapp: person.whatsapp ?? phoneNumber ?? person.phone,
    mailedTo: context.config.smtpUrl ? mailTo : null,
    hours: linkKinds[purpose].hours,
  };
}
