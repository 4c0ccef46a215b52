import { command } from "~/platform/operation";
import { cancelLinks, endLogins } from "../logins.server";
import { accountInput, othersAccount, requireOwnerRemains } from "./reach.server";

export const suspendAccount = command({
  name: "suspend-account",
  summary: "Keep an account from logging in, and end its logins, links and API keys",
  access: "users:manage",
  input: accountInput,
  async run({ personId }, context) {
    const { db, now } = context;
    const { id, roles, suspendedAt } = await othersAccount(context, personId);
    await db
      .updateTable("users")
      .set({ suspendedAt: suspendedAt ?? now })
      .where("id", "=", id)
      .execute();
    if (roles.includes("owner")) await requireOwnerRemains(db);

    // For good, so that restoring a stolen account does not restore the thief's ways in.
    await endLogins(db, id);
    await cancelLinks(db, id);
    await db
      .updateTable("apiKeys")
      .set({ revokedAt: now })
      .where("userId", "=", id)
      .where("revokedAt", "is", null)
      .execute();
    return { personId };
  },
});

export const restoreAccount = command({
  name: "restore-account",
  summary: "Let a suspended account log in again",
  access: "users:manage",
  input: accountInput,
  async run({ personId }, context) {
    const { id } = await othersAccount(context, personId);
    await context.db.updateTable("users").set({ suspendedAt: null }).where("id", "=", id).execute();
    return { personId };
  },
});
