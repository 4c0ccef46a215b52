// For tests of logins: real sessions, and the mail that the site queues.
import { TOTP } from "otpauth";
import { findActor } from "~/features/accounts/find-actor.server";
import { logIn } from "~/features/accounts/log-in.server";
import { unseal } from "~/platform/secrets";
import { password } from "./logins";
import { test as base } from "./operations";

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** The refusal that a call ends in. */
export const refusalOf = (call) =>
  call.then(
    () => Promise.reject(new Error("The call was not refused")),
    (error) => error,
  );

/** The code that an authenticator app shows, some 30-second periods from now. */
export const codeFor = (key, periods = 0) =>
  new TOTP({ secret: key }).generate({ timestamp: Date.now() + periods * 30_000 });

export const tokenIn = (url) => new URL(url).searchParams.get("token");

export const test = base.extend({
  context: ({ app }, use) => use({ db: app.db, config: app.config, now: new Date(), locale: "en" }),
  actorFor: ({ app }, use) => use((token) => findActor(app, new Headers(bearer(token)))),
  tryLogin: ({ run }, use) =>
    use((email, more = {}) => run(logIn, { email, password, designation: "user", ...more })),

  /** Makes the site believe in a mail server, and reads what it queues. Nothing is sent. */
  mails: ({ app }, use) => {
    app.config.smtpUrl = "smtp://127.0.0.1";
    return use(async () => {
      const jobs = await app.db
        .selectFrom("outbox")
        .select("sealedPayload")
        .orderBy("id")
        .execute();
      return jobs.map((job) => JSON.parse(unseal(app.config, job.sealedPayload)));
    });
  },
});
