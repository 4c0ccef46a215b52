// Better Auth's own plugin takes a code twice, and cannot check one in the same call as a password.
import { createHmac, randomInt } from "node:crypto";
import { Secret, TOTP } from "otpauth";
import type { Db } from "~/db/connection";
import { invalidField } from "~/lib/errors";
import { text } from "~/lib/fields";
import { toAsciiDigits } from "~/lib/phone";
import { m } from "~/paraglide/messages.js";
import type { Context } from "~/platform/operation";
import { deriveSecret, unseal } from "~/platform/secrets";

const recoveryCodeCount = 10;
/** Without the letters and digits that are taken for one another on paper. */
const recoveryAlphabet = "abcdefghjkmnpqrstuvwxyz23456789";

/** A code from the app or a recovery code, however it was spaced. */
export const typedCode = text({ required: m.two_step_code_required }).overwrite((typed) =>
  toAsciiDigits(typed).replace(/[\s-]/g, "").toLowerCase(),
);

function hashOf({ config }: Context, code: string): string {
  return createHmac("sha256", deriveSecret(config, "recovery codes")).update(code).digest("hex");
}

export function findAuthenticator(db: Db, userId: string) {
  return db
    .selectFrom("authenticators")
    .selectAll()
    .where("userId", "=", userId)
    .executeTakeFirst();
}

async function takeAppCode({ db, now, config }: Context, userId: string, code: string) {
  const app = await findAuthenticator(db, userId);
  if (!app) return false;
  const totp = new TOTP({ secret: Secret.fromBase32(unseal(config, app.sealedSecret)) });
  const timestamp = now.getTime();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  if (drift === null) return false;

  const lastPeriod = totp.counter({ timestamp }) + drift;
  const { numUpdatedRows } = await db
    .updateTable("authenticators")
    .set({ lastPeriod })
    .where("userId", "=", userId)
    .where("lastPeriod", "<", lastPeriod)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

async function takeRecoveryCode(context: Context, userId: string, code: string) {
  const { numDeletedRows } = await context.db
    .deleteFrom("recoveryCodes")
    .where("userId", "=", userId)
    .where("codeHash", "=", hashOf(context, code))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/** Uses up a code of either kind, or refuses it. */
export async function spendCode(context: Context, userId: string, code: string): Promise<void> {
  const take = /^\d{6}$/.test(code) ? takeAppCode : takeRecoveryCode;
  if (!(await take(context, userId, code))) throw invalidField("code", m.two_step_code_wrong());
}

/** The only time that the codes can be read. */
export async function replaceRecoveryCodes(context: Context, userId: string): Promise<string[]> {
  const letter = () => recoveryAlphabet[randomInt(recoveryAlphabet.length)];
  const codes = Array.from({ length: recoveryCodeCount }, () =>
    Array.from({ length: 10 }, letter).join(""),
  );
  await context.db.deleteFrom("recoveryCodes").where("userId", "=", userId).execute();
  await context.db
    .insertInto("recoveryCodes")
    .values(codes.map((code) => ({ userId, codeHash: hashOf(context, code) })))
    .execute();
  return codes.map((code) => `${code.slice(0, 5)}-${code.slice(5)}`);
}

export async function removeTwoStep(db: Db, userId: string): Promise<void> {
  await db.deleteFrom("authenticators").where("userId", "=", userId).execute();
  await db.deleteFrom("recoveryCodes").where("userId", "=", userId).execute();
  await db.updateTable("users").set({ twoFactorEnabled: false }).where("id", "=", userId).execute();
}
