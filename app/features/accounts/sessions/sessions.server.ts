import { hasLoginCookie } from "~/platform/cookies";
import type { Context, ContextFor } from "~/platform/operation";
import { authFor, passCookies } from "../auth.server";

type Visit = ContextFor<"visitor">;

/** The session that a request's cookie or bearer token belongs to. */
export async function findSession(context: Pick<Context, "db" | "config">, headers: Headers) {
  if (!hasLoginCookie(headers.get("cookie")) && !headers.has("authorization")) return undefined;
  return (await authFor(context).api.getSession({ headers }))?.session;
}

/** Logs the caller in as this account. Sets the cookie, and returns the same as a bearer token. */
export async function startSession(context: Visit, userId: string): Promise<string> {
  const { db, now, client } = context;
  await db
    .deleteFrom("sessions")
    .where("userId", "=", userId)
    .where("expiresAt", "<", now)
    .execute();
  const { headers } = await authFor(context).api.openSession({
    body: { userId, ipAddress: client.address },
    headers: { "user-agent": client.headers.get("user-agent")?.slice(0, 300) ?? "" },
    returnHeaders: true,
  });
  const token = headers.get("set-auth-token");
  if (!token) throw new Error("Better Auth gave no token for a new session");
  passCookies(headers, client);
  return token;
}

export async function endOtherSessions(context: ContextFor<"signed-in">): Promise<void> {
  const current = await findSession(context, context.client.headers);
  await context.db
    .deleteFrom("sessions")
    .where("userId", "=", context.actor.userId)
    .where("id", "!=", current?.id ?? "")
    .execute();
}
