import type { Db } from "~/db/connection";
import { type Role, staffRoles } from "~/lib/permissions";
import type { App } from "~/platform/app";
import type { Actor } from "~/platform/caller";
import { securitySettings } from "./security-settings.server";
import { findSession } from "./sessions/sessions.server";

const isStaffRole = (role: Role) => staffRoles.includes(role);

/** A login with the roles that count at present, or `undefined` if it is gone or suspended. */
export async function findStanding(db: Db, userId: string) {
  const rows = await db
    .selectFrom("users")
    .leftJoin("userRoles", "userRoles.userId", "users.id")
    .select(["personId", "name", "designation", "twoFactorEnabled", "role"])
    .where("id", "=", userId)
    .where("suspendedAt", "is", null)
    .execute();
  if (!rows[0]) return undefined;

  const { personId, name, designation, twoFactorEnabled } = rows[0];
  const held = rows.flatMap(({ role }) => role ?? []);
  const needsTwoStep =
    !twoFactorEnabled &&
    held.some(isStaffRole) &&
    (await securitySettings.read(db)).staffNeedTwoStep;
  const roles = needsTwoStep ? held.filter((role) => !isStaffRole(role)) : held;
  return { personId, name, designation, roles, needsTwoStep };
}

/** Read afresh for every request, so a change of roles or an ended login takes effect at once. */
export async function findActor(app: App, headers: Headers): Promise<Actor | null> {
  const session = await findSession(app, headers);
  const standing = session && (await findStanding(app.db, session.userId));
  if (!standing) return null;
  const { personId, name, roles } = standing;
  return { userId: session.userId, personId, name, roles };
}
