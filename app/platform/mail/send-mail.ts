import type { Config } from "../config";
import type { JobHandlers } from "../outbox/deliver";
import { mailAsHtml, mailAsText } from "./layout";
import type { Mail } from "./queue-mail";

const patienceMs = 20_000;

/** Without a mail server there is no handler, and mail waits in the outbox. */
export async function mailHandlers({ smtpUrl, mailFrom }: Config): Promise<JobHandlers> {
  if (!smtpUrl) return {};
  const { createTransport } = await import("nodemailer");
  const transport = createTransport({
    url: smtpUrl,
    connectionTimeout: patienceMs,
    greetingTimeout: patienceMs,
    socketTimeout: patienceMs,
  });

  return {
    async mail(payload) {
      const mail = payload as Mail;
      await transport.sendMail({
        from: { name: mail.sender, address: mailFrom },
        to: mail.to,
        replyTo: mail.replyTo,
        subject: mail.subject,
        text: mailAsText(mail),
        html: mailAsHtml(mail),
      });
    },
  };
}
