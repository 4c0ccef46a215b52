import { createCookie } from "react-router";
import { z } from "zod";
import type { Db } from "~/db/connection";
import { hasLoginCookie, loginCookie } from "~/platform/cookies";
import { query } from "~/platform/operation";
import { areaOf } from "../areas";
import { findStanding } from "../find-actor.server";

/** Who a login is and where "My area" leads them. */
export async function describeLogin(db: Db, userId: string) {
  const standing = await findStanding(db, userId);
  if (!standing) return null;
  const { name, roles, designation, needsTwoStep } = standing;
  const requests = await db
    .selectFrom("roleRequests")
    .select(["role", "status"])
    .where("userId", "=", userId)
    .where("status", "!=", "approved")
    .execute();

  // A teacher's page also says that they are waiting.
  const waitsToTeach = requests.some(
    ({ role, status }) => role === "teacher" && status === "pending",
  );
  const ownArea =
    waitsToTeach && designation === "teacher" ? "/teacher" : areaOf(roles, designation);
  return {
    name,
    roles,
    needsTwoStep,
    area: needsTwoStep ? "/account/two-step" : ownArea,
    requests: requests.filter(({ role }) => !roles.includes(role)),
  };
}

export type MyLogin = NonNullable<Awaited<ReturnType<typeof describeLogin>>>;

export const getMyLogin = query({
  name: "get-my-login",
  summary: "Who is logged in, if anyone, and where their area is. Clears a stale cookie",
  access: "visitor",
  input: z.object({}),
  async run(_input, { db, actor, client, config }) {
    if (!actor && hasLoginCookie(client.headers.get("cookie"))) {
      const cookie = createCookie(loginCookie, { httpOnly: true, secure: config.isHttps });
      client.setCookie(await cookie.serialize("", { maxAge: 0 }));
    }
    return { login: actor && (await describeLogin(db, actor.userId)) };
  },
});
