import { z } from "zod";
import { findLogin } from "~/features/accounts/logins.server";
import { inviteLogin } from "~/features/accounts/staff/invite-login.server";
import { accountInReach, type StaffContext } from "~/features/accounts/staff/reach.server";
import { promote } from "~/features/accounts/staff/set-roles.server";
import {
  type Application,
  describeApplication,
  findApplication,
  findUndecided,
  recordDecision,
  writeToApplicant,
} from "~/features/members/applications.server";
import { memberRoles } from "~/features/members/member-options";
import { updatePerson } from "~/features/people/people.server";
import { AppError, invalidField } from "~/lib/errors";
import { checkbox, choice, id } from "~/lib/fields";
import { localisePath } from "~/lib/locale";
import type { Role } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";
import { markContentChanged } from "~/platform/content-version";
import { command, query } from "~/platform/operation";

export const getMemberApplication = query({
  name: "get-member-application",
  summary: "A member application with its numbers masked, and any login that has its email",
  access: "members:review",
  input: z.object({ id: id() }),
  async run({ id }, context) {
    const application = await findApplication(context.db, id);
    const login = await findLogin(context.db, "email", application.email);
    return {
      ...describeApplication(context, application),
      personId: application.personId,
      login: login && {
        personId: login.personId,
        name: login.name,
        isConfirmed: login.emailVerified,
      },
    };
  },
});

export const approveMemberApplication = command({
  name: "approve-member-application",
  summary: "Approve an application: invite the applicant with a role, or add it to their login",
  access: "members:review",
  input: z.object({
    id: id(),
    role: choice(memberRoles, () => "Choose a role"),
    /** Staff vouch that a login with this email is the applicant's, though it is unconfirmed. */
    linkLogin: checkbox(),
  }),
  audit: ({ role, linkLogin }) => ({ role, linkLogin }),
  async run({ id, role, linkLogin }, context) {
    const application = await findUndecided(context.db, id);
    const { name, email, phone, locale, whatsapp, address } = application;
    const invited = await inviteLogin(context, { name, email, phone, locale, role });
    const { personId } = invited;

    if (invited.invitation) await updatePerson(context, personId, { whatsapp, address });
    else await addToLogin(context, application, { personId, role, linkLogin });
    await recordDecision(context, id, { status: "approved", grantedRole: role, personId });
    return invited;
  },
});

async function addToLogin(
  context: StaffContext,
  application: Application,
  { personId, role, linkLogin }: { personId: number; role: Role; linkLogin: boolean },
) {
  const { db, config } = context;
  const { locale } = application;
  const login = await accountInReach(context, personId);
  if (login.suspendedAt) {
    const message = "The login with this email is suspended. Restore it first, under Users.";
    throw new AppError("conflict", { message });
  }
  if (!login.emailVerified && !linkLogin) {
    throw invalidField(
      "linkLogin",
      "A login has this email but has not confirmed it, so it may be someone else's. Ask the applicant, then tick the box.",
    );
  }
  await promote(context, login.id, role);
  // The public counters follow roles.
  await markContentChanged(db);
  await writeToApplicant(context, application, {
    subject: m.member_approved_subject,
    paragraphs: [m.member_approved_text({}, { locale })],
    action: {
      label: m.nav_login({}, { locale }),
      url: config.publicUrl + localisePath("/login", locale),
    },
  });
}
