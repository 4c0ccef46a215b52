// For tests of operations: a real database of their own, and no HTTP.
import { test as base } from "vitest";
import { openApp } from "~/platform/app";
import { internalCaller } from "~/platform/caller";
import { loadConfig } from "~/platform/config";
import { perform } from "~/platform/perform";
import { inLocale } from "~/platform/request-locale";
import { createDataFolder } from "./data-folders";
import { emailOf } from "./logins";

async function actorOf(db, roleOrEmail) {
  const email = roleOrEmail.includes("@") ? roleOrEmail : emailOf(roleOrEmail);
  const user = await db
    .selectFrom("users")
    .selectAll()
    .where("email", "=", email)
    .executeTakeFirstOrThrow();
  const held = await db
    .selectFrom("userRoles")
    .select("role")
    .where("userId", "=", user.id)
    .execute();
  return {
    userId: user.id,
    personId: user.personId,
    name: user.name,
    roles: held.map(({ role }) => role),
  };
}

/** `run(operation, input, { as })`: as a visitor, a role, a login's email, or "internal". */
export function runnerFor(app) {
  return (operation, input = {}, { as, locale = "en", headers = {}, address = "test" } = {}) => {
    const isInternal = as === "internal";
    const caller = {
      ...internalCaller(app),
      locale,
      isInternal,
      client: { address, headers: new Headers(headers), setCookie() {} },
      actor: async () => (as && !isInternal ? actorOf(app.db, as) : null),
    };
    return inLocale(locale, () => perform(operation, input, caller));
  };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: fixtures name what they need by destructuring
  app: async ({}, use) => {
    const { settings, remove } = await createDataFolder();
    const app = await openApp(loadConfig({ ...settings, LOG_LEVEL: "silent" }));
    await use(app);
    await app.close();
    await remove();
  },
  db: ({ app }, use) => use(app.db),

  run: ({ app }, use) => use(runnerFor(app)),
});
