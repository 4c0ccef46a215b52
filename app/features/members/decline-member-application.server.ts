import { z } from "zod";
import { id } from "~/lib/fields";
import { m } from "~/paraglide/messages.js";
import { discardFile } from "~/platform/files/lifecycle";
import { command } from "~/platform/operation";
import { findUndecided, recordDecision, writeToApplicant } from "./applications.server";

/** They were given for the decision alone, and the applicant may have no login to erase them with. */
const withoutProofs = {
  aadhaarEnding: null,
  sealedDocumentNumber: null,
  documentKey: null,
  accountHolder: null,
  sealedAccountNumber: null,
  ifsc: null,
  bankName: null,
};

export const declineMemberApplication = command({
  name: "decline-member-application",
  summary: "Decline an application, tell the applicant, and delete their document and numbers",
  access: "members:review",
  input: z.object({ id: id() }),
  async run({ id }, context) {
    const application = await findUndecided(context.db, id);
    await recordDecision(context, id, { status: "declined", ...withoutProofs });
    await discardFile(context, application.documentKey);

    const { locale } = application;
    await writeToApplicant(context, application, {
      subject: m.member_declined_subject,
      paragraphs: [
        m.member_declined_text({}, { locale }),
        m.member_declined_deleted({}, { locale }),
      ],
    });
    return { id };
  },
});
