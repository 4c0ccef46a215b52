import { z } from "zod";
import { countRows } from "~/db/queries";
import { AppError, notFound } from "~/lib/errors";
import { choice, id } from "~/lib/fields";
import { localisePath } from "~/lib/locale";
import { m } from "~/paraglide/messages.js";
import { markContentChanged } from "~/platform/content-version";
import { queueMail } from "~/platform/mail/queue-mail";
import { type Context, command, query } from "~/platform/operation";
import { designationLabels } from "../designations";
import { findAddressee } from "./handover.server";
import type { RoleRequest } from "./list-role-requests.server";
import { accountInReach } from "./reach.server";
import { promote } from "./set-roles.server";

const decisions = ["approved", "declined"] as const;

export const countRoleRequests = query({
  name: "count-role-requests",
  summary: "How many requests to teach or to be an intern are waiting",
  access: "users:manage",
  input: z.object({}),
  run: (_input, { db }) => countRows(db.selectFrom("roleRequests").where("status", "=", "pending")),
});

export const decideRoleRequest = command({
  name: "decide-role-request",
  summary: "Approve or decline a request to teach or to be an intern, and mail the decision",
  access: "users:manage",
  input: z.object({ id: id(), decision: choice(decisions) }),
  audit: ({ decision }) => ({ decision }),
  async run({ id, decision }, context) {
    const { db, now, actor } = context;
    const { userId, personId, role, status } = await db
      .selectFrom("roleRequests")
      .innerJoin("users", "users.id", "roleRequests.userId")
      .select(["userId", "personId", "role", "status"])
      .where("roleRequests.id", "=", id)
      .executeTakeFirstOrThrow(notFound);
    await accountInReach(context, personId);
    if (status !== "pending") {
      throw new AppError("conflict", { message: `This request has been ${status} already.` });
    }

    await db
      .updateTable("roleRequests")
      .set({ status: decision, decidedBy: actor.userId, decidedAt: now })
      .where("id", "=", id)
      .execute();
    if (decision === "approved") {
      await promote(context, userId, role);
      await markContentChanged(db);
    }
    await mailDecision(context, userId, role, decision);
    return { personId, decision };
  },
});

const wordings = {
  approved: { subject: m.request_approved_subject, text: m.request_approved_text },
  declined: { subject: m.request_declined_subject, text: m.request_declined_text },
};

async function mailDecision(
  context: Context,
  userId: string,
  role: RoleRequest["role"],
  decision: keyof typeof wordings,
) {
  const { name, email, company, locale } = await findAddressee(context, userId);
  if (!email) return;
  const { subject, text } = wordings[decision];
  await queueMail(context, {
    to: email,
    sender: company,
    locale,
    subject: subject({ role: designationLabels[role]({}, { locale }) }, { locale }),
    paragraphs: [text({ name, company }, { locale })],
    action: {
      label: m.request_open_site({}, { locale }),
      url: context.config.publicUrl + localisePath("/login", locale),
    },
  });
}
