import { countRows } from "~/db/queries";
import { notFound } from "~/lib/errors";
import { can, reaches, roles } from "~/lib/permissions";
import { type OutputOf, query } from "~/platform/operation";
import { readAccounts } from "./account-rows.server";
import { accountInput, findAccount } from "./reach.server";

export const getAccount = query({
  name: "get-account",
  summary: "One account with its profile. Staff who do not manage users find students only",
  access: "students:read",
  input: accountInput,
  async run({ personId }, context) {
    const { db, now, actor } = context;
    const { id: userId, requestedRoles } = await findAccount(context, personId);
    const [account] = await readAccounts(db, [personId]);
    if (!account) throw notFound();

    const logins = db
      .selectFrom("sessions")
      .where("userId", "=", userId)
      .where("expiresAt", ">", now);
    const isOwn = userId === actor.userId;
    const inReach = reaches(actor, [...account.roles, ...requestedRoles]);
    const manages = inReach && can(actor, "users:manage");
    const helps = inReach && !isOwn && can(actor, "students:manage");
    return {
      ...account,
      requestedRoles,
      logins: await countRows(logins),
      isOwn,
      /** What the caller may do to it. */
      may: {
        giveRoles: manages ? roles.filter((role) => reaches(actor, [role])) : [],
        manage: manages && !isOwn,
        issueLink: helps,
        correct: helps,
        readAudit: can(actor, "audit:read"),
      },
    };
  },
});

export type Account = OutputOf<typeof getAccount>;
