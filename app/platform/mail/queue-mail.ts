import type { Locale } from "~/lib/locale";
import type { Context } from "../operation";
import { enqueue } from "../outbox/queue";

/** A mail as plain parts. Everything in it is text, and the layout escapes it. */
export interface Mail {
  to: string;
  replyTo?: string;
  /** The company's name, shown as the sender and as the heading. */
  sender: string;
  locale: Locale;
  subject: string;
  paragraphs: string[];
  facts?: { label: string; value: string }[];
  action?: { label: string; url: string };
}

export function queueMail(context: Context, mail: Mail): Promise<void> {
  return enqueue(context, {
    kind: "mail",
    recipient: mail.to,
    subject: mail.subject,
    payload: mail,
  });
}
