import { z } from "zod";
import { notFound } from "~/lib/errors";
import { choice, id } from "~/lib/fields";
import { command } from "~/platform/operation";
import { findApplication, numbersOf } from "./applications.server";

/** A command, so that the audit log notes it. */
export const revealMemberNumber = command({
  name: "reveal-member-number",
  summary: "An applicant's document number or bank account number in full",
  access: "members:review",
  input: z.object({ id: id(), which: choice(["documentNumber", "accountNumber"]) }),
  audit: ({ which }) => ({ which }),
  async run({ id, which }, context) {
    const number = numbersOf(context, await findApplication(context.db, id))[which];
    if (!number) throw notFound();
    return { number };
  },
});
