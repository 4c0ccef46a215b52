import { fetchPage } from "~/db/queries";
import { siteDay } from "~/features/leads/follow-ups/site-day.server";
import { dayOf } from "~/lib/dates";
import { formatDay } from "~/lib/days";
import type { Page } from "~/lib/paging";
import type { Context } from "~/platform/operation";
import type { Need, NeedSource } from "./need";

const requestsPath = "/adminpannel/instructors/requests";
const membersPath = "/adminpannel/members";

export const roleRequests: NeedSource = {
  permission: "users:manage",
  list: { to: requestsPath, label: "requests" },
  async find(context, limit) {
    const pending = context.db
      .selectFrom("roleRequests")
      .innerJoin("users", "users.id", "roleRequests.userId")
      .select(["roleRequests.id", "name", "role as about", "roleRequests.createdAt"])
      .where("status", "=", "pending")
      .orderBy("roleRequests.id");
    return asNeeds(
      context,
      await fetchPage(pending, { limit, offset: 0 }),
      "Request",
      requestsPath,
    );
  },
};

export const memberApplications: NeedSource = {
  permission: "members:review",
  list: { to: membersPath, label: "member applications" },
  async find(context, limit) {
    const waiting = context.db
      .selectFrom("memberApplications")
      .select(["id", "name", "designation as about", "createdAt"])
      .where("status", "=", "waiting")
      .orderBy("id");
    return asNeeds(
      context,
      await fetchPage(waiting, { limit, offset: 0 }),
      "Application",
      membersPath,
    );
  },
};

type Applicant = { id: number; name: string; about: string | null; createdAt: Date };

async function asNeeds(
  context: Context,
  { rows, total }: Page<Applicant>,
  what: string,
  to: string,
) {
  const { timeZone } = await siteDay(context);
  const needs = rows.map(
    ({ id, name, about, createdAt }): Need => ({
      id: `${what} ${id}`,
      who: name,
      what,
      tone: "neutral",
      about: about && `To join as ${about}`,
      due: `Waiting since ${formatDay(dayOf(createdAt, timeZone))}`,
      to,
      action: { label: "Decide" },
    }),
  );
  return { rows: needs, total };
}
