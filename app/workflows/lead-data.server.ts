// Someone with no login cannot download or erase their data themselves, so they ask an admin.
import { z } from "zod";
import { findLead } from "~/features/leads/leads-matching.server";
import { hasLogin } from "~/features/leads/people/lead-person.server";
import { AppError } from "~/lib/errors";
import { checkbox, id } from "~/lib/fields";
import { type ContextFor, command } from "~/platform/operation";
import type { DataSubject } from "~/platform/personal-data";
import { eraseData, gatherData } from "./personal-data.server";

/** `emailIsTheirs` stands in for confirming it: the admin has had their request from that address. */
const input = z.object({ id: id(), emailIsTheirs: checkbox() });
type Request = z.output<typeof input>;

const audit = ({ emailIsTheirs }: Request) => ({ emailIsTheirs });

async function subjectOfLead(
  context: ContextFor<"leads:manage">,
  request: Request,
): Promise<DataSubject> {
  const { personId, email } = await findLead(context, request.id);
  if (await hasLogin(context.db, personId)) {
    const message =
      "This person has a login, and downloads or erases their data from their account.";
    throw new AppError("conflict", { message });
  }
  return { personId, userId: null, confirmedEmail: request.emailIsTheirs ? email : null };
}

export const exportLeadData = command({
  name: "export-lead-data",
  summary: "What is held about a lead who has no login, for handing to them",
  access: "leads:manage",
  input,
  audit,
  async run(request, context) {
    const subject = await subjectOfLead(context, request);
    return { personId: subject.personId, held: await gatherData(context, subject) };
  },
});

export const eraseLead = command({
  name: "erase-lead",
  summary: "Erase the personal data of a lead who has no login, for good",
  access: "leads:manage",
  input,
  audit,
  async run(request, context) {
    const subject = await subjectOfLead(context, request);
    await eraseData(context, subject);
    return { personId: subject.personId };
  },
});
