import { z } from "zod";
import { invalidField } from "~/lib/errors";
import { checkbox } from "~/lib/fields";
import { staffRoles } from "~/lib/permissions";
import { command, query } from "~/platform/operation";
import { findLogin } from "../logins.server";
import { securitySettings } from "../security-settings.server";

export const getSecuritySettings = query({
  name: "get-security-settings",
  summary: "The rules for signing up and logging in, and the staff who have no two-step login",
  access: "security:manage",
  input: z.object({}),
  async run(_input, { db }) {
    const staffWithoutTwoStep = await db
      .selectFrom("userRoles")
      .innerJoin("users", "users.id", "userRoles.userId")
      .select(["personId", "name"])
      .distinct()
      .where("role", "in", staffRoles)
      .where("twoFactorEnabled", "=", false)
      .where("suspendedAt", "is", null)
      .orderBy("name")
      .execute();
    return { ...(await securitySettings.read(db)), staffWithoutTwoStep };
  },
});

export const setSecuritySettings = command({
  name: "set-security-settings",
  summary: "Replace the rules for signing up and logging in",
  access: "security:manage",
  input: z.object({ gmailOnly: checkbox(), staffNeedTwoStep: checkbox() }),
  audit: (settings) => settings,
  async run(settings, { db, actor }) {
    const own = await findLogin(db, "id", actor.userId);
    if (settings.staffNeedTwoStep && !own?.twoFactorEnabled) {
      throw invalidField(
        "staffNeedTwoStep",
        "Set up two-step login in your own settings first, or this would shut you out too.",
      );
    }
    await securitySettings.write(db, settings);
    return settings;
  },
});
