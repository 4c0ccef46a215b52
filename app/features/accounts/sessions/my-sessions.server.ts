import { z } from "zod";
import { command, query } from "~/platform/operation";
import { endOtherSessions, findSession } from "./sessions.server";

export const listMySessions = query({
  name: "list-my-sessions",
  summary: "The browsers and programs that are logged in to my account: the latest twenty",
  access: "signed-in",
  input: z.object({}),
  async run(_input, context) {
    const { db, now, actor, client } = context;
    const { default: bowser } = await import("bowser");
    const current = await findSession(context, client.headers);
    const sessions = await db
      .selectFrom("sessions")
      .select(["id", "createdAt", "ipAddress", "userAgent"])
      .where("userId", "=", actor.userId)
      .where("expiresAt", ">", now)
      .orderBy((row) => row("id", "=", current?.id ?? ""), "desc")
      .orderBy("createdAt", "desc")
      .limit(20)
      .execute();

    return {
      sessions: sessions.map(({ userAgent, ...session }) => {
        const { browser, os, platform } = bowser.parse(userAgent || " ");
        return {
          ...session,
          device: [browser.name, os.name].filter(Boolean).join(", "),
          isPhone: platform.type === "mobile",
          isCurrent: session.id === current?.id,
        };
      }),
    };
  },
});

export const logOutElsewhere = command({
  name: "log-out-elsewhere",
  summary: "End all of my logins but this one",
  access: "signed-in",
  input: z.object({}),
  async run(_input, context) {
    await endOtherSessions(context);
    return {};
  },
});
