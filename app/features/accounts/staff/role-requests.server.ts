import { z } from "zod";
import { countRows, fetchPage } from "~/db/queries";
import { AppError, notFound } from "~/lib/errors";
import { choice, id, optional } from "~/lib/fields";
import { localisePath } from "~/lib/locale";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { m } from "~/paraglide/messages.js";
import { markContentChanged } from "~/platform/content-version";
import { queueMail } from "~/platform/mail/queue-mail";
import { type Context, command, type OutputOf, query } from "~/platform/operation";
import { designationLabels } from "../designations";
import { findAddressee } from "./handover.server";
import { accountInReach } from "./reach.server";
import { promote } from "./set-roles.server";

const decisions = ["approved", "declined"] as const;

export const listRoleRequests = query({
  name: "list-role-requests",
  summary: "Requests to teach or to be an intern: those that wait, oldest first, or those decided",
  access: "users:manage",
  input: z.object({ page: pageFields.page, status: optional(choice(["pending", ...decisions])) }),
  run({ page, status = "pending" }, { db }) {
    const requests = db
      .selectFrom("roleRequests")
      .innerJoin("users", "users.id", "roleRequests.userId")
      .innerJoin("people", "people.id", "users.personId")
      .select(["roleRequests.id", "role", "status", "roleRequests.createdAt", "decidedAt"])
      .select(["personId", "people.name", "people.email", "phone", "subjects", "experience"])
      .where("status", "=", status)
      .orderBy("roleRequests.createdAt", status === "pending" ? "asc" : "desc")
      .orderBy("roleRequests.id");
    return fetchPage(requests, sliceOfPage(page));
  },
});

export type RoleRequest = OutputOf<typeof listRoleRequests>["rows"][number];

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
