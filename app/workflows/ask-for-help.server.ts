import { z } from "zod";
import { companySettings } from "~/features/company/company-settings.server";
import { requestPath } from "~/features/support/paths";
import {
  addFollowUp,
  findRequest,
  mailTagOf,
  messageField,
  openRequest,
  subjectField,
} from "~/features/support/threads.server";
import { id } from "~/lib/fields";
import { m } from "~/paraglide/messages.js";
import { queueMail } from "~/platform/mail/queue-mail";
import { type ContextFor, command } from "~/platform/operation";

type Asking = ContextFor<"signed-in">;

const messagesPerLogin = { name: "support", attempts: 20, seconds: 3600 };
const spendMessage = (_input: unknown, { throttle, actor }: Asking) =>
  throttle.spend(messagesPerLogin, actor.userId);

export const askForHelp = command({
  name: "ask-for-help",
  summary: "Send staff a request for help",
  access: "signed-in",
  input: z.object({ subject: subjectField, message: messageField }),
  prepare: spendMessage,
  async run({ subject, message }, context) {
    const id = await openRequest(context, subject, message);
    await tellStaff(context, id, subject);
    return { id, message: m.support_sent() };
  },
});

export const addToSupportRequest = command({
  name: "add-to-support-request",
  summary: "Write again in one of your own requests for help, which reopens it",
  access: "signed-in",
  input: z.object({ id: id(), message: messageField }),
  prepare: spendMessage,
  async run({ id, message }, context) {
    const request = await findRequest(context.db, id, context.actor.personId);
    await addFollowUp(context, request, message);
    if (request.status !== "waiting") await tellStaff(context, id, request.subject);
    return { id, message: m.support_sent() };
  },
});

/** Mail cannot be called back, so the message itself stays on the site. */
async function tellStaff(context: Asking, id: number, subject: string) {
  const company = await companySettings.read(context.db);
  await queueMail(context, {
    to: company.supportEmail,
    sender: company.name,
    locale: "en",
    subject: `${mailTagOf(id)}from ${context.actor.name}`,
    paragraphs: ["It is waiting for a reply."],
    facts: [{ label: "Subject", value: subject }],
    action: { label: "Read and reply", url: context.config.publicUrl + requestPath(id) },
  });
}
