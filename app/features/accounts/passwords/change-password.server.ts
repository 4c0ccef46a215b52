import { z } from "zod";
import { password } from "~/lib/fields";
import { command } from "~/platform/operation";
import { mailPasswordChanged } from "../email/account-mails.server";
import { replacePassword } from "../logins.server";
import { currentPassword, requirePassword } from "../require-password.server";
import { startSession } from "../sessions/sessions.server";
import { hashNewPassword } from "./new-password.server";

export const changePassword = command({
  name: "change-password",
  summary: "Choose a new password. Every login ends, and this one goes on under a new token",
  access: "signed-in",
  input: z.object({ currentPassword, newPassword: password() }),
  async prepare(input, context) {
    await requirePassword(context, input.currentPassword, "currentPassword");
    return hashNewPassword(input.newPassword, "newPassword");
  },
  async run(_input, context, passwordHash) {
    const { userId } = context.actor;
    await replacePassword(context, userId, passwordHash);
    await mailPasswordChanged(context, userId);
    return { token: await startSession(context, userId) };
  },
});
