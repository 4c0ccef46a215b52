import { countRows, fetchPage } from "~/db/queries";
import { countRoleRequests } from "~/features/accounts/staff/role-requests.server";
import type { Page } from "~/lib/paging";
import type { Context } from "~/platform/operation";
import type { Need, NeedSource } from "./need";
import { describeWaits } from "./waiting-since.server";

const requestsPath = "/adminpannel/instructors/requests";
const membersPath = "/adminpannel/members";

export const roleRequests: NeedSource = {
  permission: "users:manage",
  list: { to: requestsPath, label: "requests" },
  waiting: { one: "person asks to teach or intern", many: "people ask to teach or intern" },
  count: (context) => countRoleRequests.run({}, context, undefined),
  async find(context, limit) {
    const pending = context.db
      .selectFrom("roleRequests")
      .innerJoin("users", "users.id", "roleRequests.userId")
      .select(["roleRequests.id", "name", "role as about", "roleRequests.createdAt"])
      .where("status", "=", "pending")
      .orderBy("roleRequests.id");
    const found = await fetchPage(pending, { limit, offset: 0 });
    return asNeeds(context, found, "Request", () => requestsPath);
  },
};

const undecided = ({ db }: Context) =>
  db.selectFrom("memberApplications").where("status", "=", "waiting");

export const memberApplications: NeedSource = {
  permission: "members:review",
  list: { to: membersPath, label: "member applications" },
  waiting: { one: "member application is waiting", many: "member applications are waiting" },
  count: (context) => countRows(undecided(context)),
  async find(context, limit) {
    const waiting = undecided(context)
      .select(["id", "name", "designation as about", "createdAt"])
      .orderBy("id");
    const found = await fetchPage(waiting, { limit, offset: 0 });
    return asNeeds(context, found, "Application", (id) => `${membersPath}/${id}`);
  },
};

type Applicant = { id: number; name: string; about: string | null; createdAt: Date };

async function asNeeds(
  context: Context,
  { rows, total }: Page<Applicant>,
  what: string,
  pathOf: (id: number) => string,
) {
  const waitingSince = await describeWaits(context);
  const needs = rows.map(
    ({ id, name, about, createdAt }): Need => ({
      id: `${what} ${id}`,
      who: name,
      what,
      tone: "neutral",
      about: about && `To join as ${about}`,
      due: waitingSince(createdAt),
      to: pathOf(id),
      action: { label: "Decide" },
    }),
  );
  return { rows: needs, total };
}
