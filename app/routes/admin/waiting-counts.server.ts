import { countRoleRequests } from "~/features/accounts/staff/role-requests.server";
import { countFollowUps } from "~/features/leads/follow-ups/list-follow-ups.server";
import { can, isPermission, type Role } from "~/lib/permissions";
import type { Operation } from "~/platform/operation";
import { load, type RouteArgs } from "~/platform/pages";
import { officePath } from "./sections";

const counters: Record<string, Operation<number>> = {
  "/follow-ups": countFollowUps,
  "/instructors/requests": countRoleRequests,
};

/** How much waits for this member of staff in each section, by its address. */
export async function loadWaitingCounts(args: RouteArgs, staff: { roles: Role[] }) {
  const counts: Record<string, number> = {};
  for (const [path, counter] of Object.entries(counters)) {
    if (isPermission(counter.access) && can(staff, counter.access)) {
      counts[officePath + path] = await load(args, counter);
    }
  }
  return counts;
}
