import { AppError } from "~/lib/errors";
import { command } from "~/platform/operation";
import { endLogins } from "../logins.server";
import { removeTwoStep } from "../two-step/factors.server";
import { prepareHandover } from "./handover.server";
import { accountInput, othersAccount } from "./reach.server";

export const issueResetLink = command({
  name: "issue-reset-link",
  summary: "A one-time link at which someone chooses a new password, to hand over by WhatsApp",
  access: "students:manage",
  input: accountInput,
  async run({ personId }, context) {
    const { id, suspendedAt } = await othersAccount(context, personId);
    if (suspendedAt) {
      throw new AppError("conflict", { message: "This account is suspended. Restore it first." });
    }
    return prepareHandover(context, id, "reset");
  },
});

export const endAccountLogins = command({
  name: "end-account-logins",
  summary: "Log someone out on every device",
  access: "users:manage",
  input: accountInput,
  async run({ personId }, context) {
    await endLogins(context.db, (await othersAccount(context, personId)).id);
    return { personId };
  },
});

export const resetTwoStep = command({
  name: "reset-two-step",
  summary: "Switch off two-step login for someone who has lost their phone, and log them out",
  access: "users:manage",
  input: accountInput,
  async run({ personId }, context) {
    const { id } = await othersAccount(context, personId);
    await removeTwoStep(context.db, id);
    await endLogins(context.db, id);
    return { personId };
  },
});
