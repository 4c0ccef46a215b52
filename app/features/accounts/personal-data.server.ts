import type { Db } from "~/db/connection";
import { companySettings } from "~/features/company/company-settings.server";
import { m } from "~/paraglide/messages.js";
import { forgetMailTo } from "~/platform/mail/forget-mail";
import type { PersonalData } from "~/platform/personal-data";
import { rolesOf } from "./logins.server";
import { realEmail } from "./real-email";
import { activeOwnerIds } from "./staff/reach.server";

function loginOf(db: Db, userId: string) {
  return db
    .selectFrom("users")
    .select(["email", "emailVerified", "phoneNumber", "designation", "twoFactorEnabled"])
    .select("createdAt")
    .where("id", "=", userId)
    .executeTakeFirstOrThrow();
}

export const accountData: PersonalData = {
  tables: [
    "users",
    "userRoles",
    "roleRequests",
    "sessions",
    "apiKeys",
    // Secrets: erased with the login, and never exported.
    "credentials",
    "authenticators",
    "recoveryCodes",
    "accountLinks",
  ],

  async export({ db }, { userId }) {
    if (!userId) return {};
    const login = await loginOf(db, userId);
    return {
      login: { ...login, email: realEmail(login.email), roles: await rolesOf(db, userId) },
      roleRequests: await db
        .selectFrom("roleRequests")
        .select(["role", "status", "createdAt", "decidedAt"])
        .where("userId", "=", userId)
        .execute(),
      devices: await db
        .selectFrom("sessions")
        .select(["createdAt", "expiresAt", "ipAddress", "userAgent"])
        .where("userId", "=", userId)
        .execute(),
      apiKeys: await db
        .selectFrom("apiKeys")
        .select(["name", "role", "createdAt", "lastUsedAt", "revokedAt"])
        .where("userId", "=", userId)
        .execute(),
    };
  },

  async obstacle({ db }, { userId }) {
    const owners = await activeOwnerIds(db);
    return owners.length === 1 && owners[0] === userId ? m.erase_last_owner() : undefined;
  },

  async erase({ db }, { userId, confirmedEmail }) {
    if (confirmedEmail) await forgetMailTo(db, confirmedEmail);
    if (!userId) return;
    const { email, createdAt } = await loginOf(db, userId);
    // An unconfirmed address may be someone else's, whose own mail must still reach them.
    if (email !== (await companySettings.read(db)).supportEmail)
      await forgetMailTo(db, email, createdAt);
    // Every other table above goes with it.
    await db.deleteFrom("users").where("id", "=", userId).execute();
  },
};
