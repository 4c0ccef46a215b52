import { z } from "zod";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { privateLink } from "~/platform/files/send-file";
import { command } from "~/platform/operation";
import { findApplication } from "./applications.server";

/** A command, so that the audit log notes it. */
export const openMemberDocument = command({
  name: "open-member-document",
  summary: "An address that downloads an applicant's document, for you alone and for a minute",
  access: "members:review",
  input: z.object({ id: id() }),
  async run({ id }, context) {
    const { documentKey, documentType } = await findApplication(context.db, id);
    if (!documentKey) throw notFound();
    return { url: privateLink(context, documentKey, `application-${id}-${documentType}`) };
  },
});
