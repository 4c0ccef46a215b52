import { z } from "zod";
import { AppError } from "~/lib/errors";
import { choice, optional, password, text } from "~/lib/fields";
import { m } from "~/paraglide/messages.js";
import { type ContextFor, command } from "~/platform/operation";
import { hashPassword, verifyPassword } from "./auth.server";
import { designations } from "./designations";
import { findByLoginName, loginName, openAccounts } from "./login-name.server";
import { realEmail } from "./real-email";
import {
  fingerprintOf,
  openChallenge,
  type PasswordProof,
  sealChallenge,
} from "./sessions/challenge.server";
import { codeDelays, passwordDelays } from "./sessions/delays.server";
import { describeLogin } from "./sessions/get-my-login.server";
import { startSession } from "./sessions/sessions.server";
import { findAuthenticator, spendCode, typedCode } from "./two-step/factors.server";

type Visit = ContextFor<"visitor">;

export const logIn = command({
  name: "log-in",
  summary:
    "Log in with an email or a phone. Without `code`, a two-step account gets a challenge for finish-log-in",
  access: "visitor",
  input: z.object({
    email: loginName,
    password: password({ required: m.field_required }),
    designation: choice(designations),
    code: optional(typedCode),
  }),
  // Checking the password is slow, so it happens here and not under the transaction's lock.
  async prepare({ email, password, designation, code }, context) {
    const { db, actor, throttle } = context;
    if (actor) throw new AppError("conflict", { message: m.login_already() });
    const account = await findByLoginName(db, email);
    const stored = account?.passwordHash;

    // One count for an account's email and phone, which a new password starts afresh.
    const counted = stored ? `${account.id} ${stored}` : email;
    await passwordDelays.spend(throttle, counted);
    // Hashing takes as long as verifying, so the time taken does not tell who has an account.
    const isRight = stored
      ? await verifyPassword(stored, password)
      : !(await hashPassword(password));
    if (!stored || !isRight) throw new AppError("wrong_credentials");
    await passwordDelays.forget(throttle, counted);

    if (code) await countCodeAttempt(context, account.id);
    return { userId: account.id, fingerprint: fingerprintOf(stored), designation };
  },
  async run({ code }, context, proof) {
    const { twoFactorEnabled } = await requireStillProven(context, proof);
    if (twoFactorEnabled && !code) return { challenge: sealChallenge(context, proof) };
    return admit(context, proof, code);
  },
});

export const finishLogIn = command({
  name: "finish-log-in",
  summary: "Answer a login's challenge with a code from the authenticator app, or a recovery code",
  access: "visitor",
  input: z.object({ challenge: text({ max: 1000 }), code: typedCode }),
  async prepare({ challenge }, context) {
    const proof = openChallenge(context, challenge);
    await countCodeAttempt(context, proof.userId);
    return proof;
  },
  run: ({ code }, context, proof) => admit(context, proof, code),
});

/** A right code from the app moves `lastPeriod` on, and so starts a new count. */
async function countCodeAttempt({ db, throttle }: Visit, userId: string) {
  const app = await findAuthenticator(db, userId);
  if (app) await codeDelays.spend(throttle, `${app.sealedSecret} ${app.lastPeriod}`);
}

/** The account may have been suspended, or its password changed, since the password was checked. */
async function requireStillProven({ db }: Visit, { userId, fingerprint }: PasswordProof) {
  const account = await openAccounts(db).where("users.id", "=", userId).executeTakeFirst();
  if (account?.passwordHash && fingerprintOf(account.passwordHash) === fingerprint) return account;
  throw new AppError("wrong_credentials");
}

async function admit(context: Visit, proof: PasswordProof, code = "") {
  const { db } = context;
  const { userId, designation } = proof;
  const { email, twoFactorEnabled } = await requireStillProven(context, proof);
  if (twoFactorEnabled) await spendCode(context, userId, code);
  await db.updateTable("users").set({ designation }).where("id", "=", userId).execute();
  return {
    token: await startSession(context, userId),
    email: realEmail(email),
    login: await describeLogin(db, userId),
  };
}
