import type { App } from "~/platform/app";
import type { Actor } from "~/platform/caller";
import { hasLoginCookie } from "~/platform/cookies";
import { authFor } from "./auth.server";

/** Read afresh for every request, so a change of roles or an ended login takes effect at once. */
export async function findActor(app: App, headers: Headers): Promise<Actor | null> {
  if (!hasLoginCookie(headers.get("cookie")) && !headers.has("authorization")) return null;
  const login = await authFor(app).api.getSession({ headers });
  if (!login) return null;

  const { id: userId, personId, name } = login.user;
  const held = await app.db
    .selectFrom("userRoles")
    .select("role")
    .where("userId", "=", userId)
    .execute();
  return { userId, personId, name, roles: held.map(({ role }) => role) };
}
