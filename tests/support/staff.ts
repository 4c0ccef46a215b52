import { findKeyActor } from "~/features/accounts/api-keys/find-key-actor.server";
import { internalCaller } from "~/platform/caller";
import { perform } from "~/platform/perform";
import { emailOf } from "./logins";
import { test as base } from "./operations";

export const test = base.extend({
  /** The row in `users` of each role's login, by role. */
  logins: async ({ db }, use) => {
    const rows = await db.selectFrom("users").selectAll().execute();
    const roleOf = ({ email }) => email.replace(emailOf(""), "");
    await use(Object.fromEntries(rows.map((row) => [roleOf(row), row])));
  },

  /** Like `run`, for a program that holds an API key. */
  runWithKey: ({ app }, use) =>
    use((key, operation, input = {}) =>
      perform(operation, input, {
        ...internalCaller(app),
        isInternal: false,
        actor: () => findKeyActor(app.db, key),
      }),
    ),
});

/** "done", or the code with which the operation refused. Any other failure is thrown. */
export function outcomeOf(running) {
  return running.then(
    () => "done",
    (error) => (error.status ? error.code : Promise.reject(error)),
  );
}
