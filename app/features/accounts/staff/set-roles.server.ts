import { choice, listOf } from "~/lib/fields";
import { roles as allRoles, type Role } from "~/lib/permissions";
import { markContentChanged } from "~/platform/content-version";
import { command } from "~/platform/operation";
import { cancelLinks, grantRole } from "../logins.server";
import {
  accountInput,
  accountInReach,
  requireOwnerRemains,
  requireReach,
  type StaffContext,
} from "./reach.server";

export function someRoles(offered: readonly Role[]) {
  return listOf(choice(offered)).refine((chosen) => chosen.length > 0, "Choose at least one role");
}

/** Adds a role to an account that is in use, which also answers its request for that role. */
export async function promote({ db, now, actor }: StaffContext, userId: string, role: Role) {
  await grantRole(db, userId, role);
  if (role !== "teacher" && role !== "intern") return;
  // A counsellor may have issued one while the account was a student's, and kept it.
  await cancelLinks(db, userId);
  await db
    .updateTable("roleRequests")
    .set({ status: "approved", decidedBy: actor.userId, decidedAt: now })
    .where("userId", "=", userId)
    .where("role", "=", role)
    .execute();
}

export const setRoles = command({
  name: "set-roles",
  summary: "Give an account exactly these roles",
  access: "users:manage",
  input: accountInput.extend({ roles: someRoles(allRoles) }),
  audit: ({ roles }) => ({ roles }),
  async run({ personId, roles }, context) {
    const { db, actor } = context;
    const account = await accountInReach(context, personId);
    requireReach(actor, roles);

    await db
      .deleteFrom("userRoles")
      .where("userId", "=", account.id)
      .where("role", "not in", roles)
      .execute();
    for (const role of roles) {
      if (!account.roles.includes(role)) await promote(context, account.id, role);
    }
    if (account.roles.includes("owner")) await requireOwnerRemains(db);
    await markContentChanged(db);
    return { personId };
  },
});
