import { emailsOfRoles, findLogin } from "~/features/accounts/logins.server";
import { companySettings } from "~/features/company/company-settings.server";
import {
  type ApplicationInput,
  applicationSchema,
} from "~/features/members/application-schema.server";
import { recordApplication } from "~/features/members/record-application.server";
import { rolesWith } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";
import { stageDocument } from "~/platform/files/stage-upload";
import { bodyBytesWith } from "~/platform/files/upload-rules";
import { queueMail } from "~/platform/mail/queue-mail";
import { type Context, command } from "~/platform/operation";

/** Room for a classroom behind one router, but not for filling the disk. */
const documentsPerAddress = { name: "documents", attempts: 60, seconds: 3600 };

export const applyForMembership = command({
  name: "apply-for-membership",
  summary: "Apply to become a member, with a copy of an identity document",
  access: "visitor",
  input: applicationSchema,
  maxBytes: bodyBytesWith("document"),
  async prepare({ documentFile: file }, context) {
    if (!file) return undefined;
    await context.throttle.spend(documentsPerAddress, context.client.address);
    return stageDocument(context, { file, field: "documentFile" });
  },
  async run(input, context, documentKey) {
    const { db, actor } = context;
    // Someone who is logged in may be filling it in for a friend.
    const isOwn = actor && (await findLogin(db, "email", input.email))?.id === actor.userId;
    const personId = isOwn ? actor.personId : undefined;
    const { id } = await recordApplication(context, input, { personId, documentKey });
    await tellReviewers(context, id, input);
    return { message: m.member_thanks() };
  },
});

/** Mail cannot be called back, so it says no more of the applicant than their name. */
async function tellReviewers(context: Context, id: number, input: ApplicationInput) {
  const { db, config } = context;
  const company = await companySettings.read(db);
  for (const to of await emailsOfRoles(db, rolesWith("members:review"))) {
    await queueMail(context, {
      to,
      sender: company.name,
      locale: "en",
      subject: `Member application from ${input.name}`,
      paragraphs: ["It is waiting for you to approve or decline it."],
      facts: input.designation ? [{ label: "Designation", value: input.designation }] : [],
      action: {
        label: "Open the application",
        url: `${config.publicUrl}/adminpannel/members/${id}`,
      },
    });
  }
}
