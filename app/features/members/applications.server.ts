import type { Selectable, Updateable } from "kysely";
import type { Db } from "~/db/connection";
import type { Tables } from "~/db/tables";
import { companySettings } from "~/features/company/company-settings.server";
import { AppError, notFound } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";
import { type Mail, queueMail } from "~/platform/mail/queue-mail";
import type { Context } from "~/platform/operation";
import { unseal } from "~/platform/secrets";
import { isCurrentVoterId, maskNumber } from "./identity-numbers";

export type Application = Selectable<Tables["memberApplications"]>;

export function findApplication(db: Db, id: number): Promise<Application> {
  return db
    .selectFrom("memberApplications")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirstOrThrow(notFound);
}

export function numbersOf({ config }: Context, application: Application) {
  const open = (sealed: string | null) => sealed && unseal(config, sealed);
  return {
    documentNumber: open(application.sealedDocumentNumber),
    accountNumber: open(application.sealedAccountNumber),
  };
}

/** An application as it may be shown, with its numbers masked. */
export function describeApplication(context: Context, application: Application) {
  const { id, name, email, phone, whatsapp, designation, address, documentType } = application;
  const { accountHolder, ifsc, bankName, status, grantedRole, createdAt, decidedAt } = application;
  const { documentNumber, accountNumber } = numbersOf(context, application);
  return {
    ...{ id, name, email, phone, whatsapp, designation, address, documentType },
    ...{ accountHolder, ifsc, bankName, status, grantedRole, createdAt, decidedAt },
    aadhaar: application.aadhaarEnding && `XXXX-XXXX-${application.aadhaarEnding}`,
    documentNumber: documentNumber && maskNumber(documentNumber),
    accountNumber: accountNumber && maskNumber(accountNumber),
    hasDocument: application.documentKey !== null,
    hasUnusualVoterId:
      documentType === "voter" && !!documentNumber && !isCurrentVoterId(documentNumber),
  };
}

/** Refuses an application that has been decided, so that no decision is ever made twice. */
export async function findUndecided(db: Db, id: number): Promise<Application> {
  const application = await findApplication(db, id);
  if (application.status === "waiting") return application;
  const message = `This application has already been ${application.status}.`;
  throw new AppError("conflict", { message });
}

export async function recordDecision(
  { db, now }: Context,
  id: number,
  decision: Updateable<Tables["memberApplications"]> & { status: "approved" | "declined" },
): Promise<void> {
  await db
    .updateTable("memberApplications")
    .set({ ...decision, decidedAt: now })
    .where("id", "=", id)
    .where("status", "=", "waiting")
    .returning("id")
    .executeTakeFirstOrThrow(() => new AppError("conflict"));
}

/** In the language in which they applied. */
export async function writeToApplicant(
  context: Context,
  { name, email, locale }: Application,
  mail: { subject: typeof m.member_declined_subject } & Pick<Mail, "paragraphs" | "action">,
): Promise<void> {
  const { name: company } = await companySettings.read(context.db);
  await queueMail(context, {
    ...mail,
    to: email,
    sender: company,
    locale,
    subject: mail.subject({ company }, { locale }),
    paragraphs: [m.member_mail_greeting({ name }, { locale }), ...mail.paragraphs],
  });
}
