import { z } from "zod";
import { realEmail } from "~/features/accounts/real-email";
import { companySettings } from "~/features/company/company-settings.server";
import { myRequestPath } from "~/features/support/paths";
import {
  addAnswer,
  findRequest,
  messageField,
  type SupportRequest,
} from "~/features/support/threads.server";
import { checkbox, id } from "~/lib/fields";
import { localisePath } from "~/lib/locale";
import { m } from "~/paraglide/messages.js";
import { queueMail } from "~/platform/mail/queue-mail";
import { type Context, command } from "~/platform/operation";

export const answerSupportRequest = command({
  name: "answer-support-request",
  summary: "Reply to a request for help, mail the asker, and optionally close it",
  access: "support:answer",
  input: z.object({ id: id(), message: messageField, close: checkbox() }),
  async run({ id, message, close }, context) {
    const request = await findRequest(context.db, id);
    await addAnswer(context, id, message, close);
    return { id, personId: request.personId, isMailed: await tellAsker(context, request, message) };
  },
});

async function tellAsker(context: Context, request: SupportRequest, answer: string) {
  const { db, config } = context;
  const { id, personId, name, subject, locale } = request;
  const login = await db
    .selectFrom("users")
    .select(["email", "emailVerified"])
    .where("personId", "=", personId)
    .executeTakeFirst();
  const to = login && realEmail(login.email);
  if (!to) return false;

  const { name: company } = await companySettings.read(db);
  const conversation = [
    { label: m.support_subject({}, { locale }), value: subject },
    { label: m.support_mail_reply({}, { locale }), value: answer },
  ];
  await queueMail(context, {
    to,
    sender: company,
    locale,
    subject: m.support_mail_subject({ company }, { locale }),
    paragraphs: [m.support_mail_text({ name }, { locale })],
    // An unconfirmed address may be a stranger's.
    facts: login.emailVerified ? conversation : undefined,
    action: {
      label: m.support_mail_open({}, { locale }),
      url: config.publicUrl + localisePath(myRequestPath(id), locale),
    },
  });
  return true;
}
