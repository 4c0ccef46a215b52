import { Secret, TOTP } from "otpauth";
import { z } from "zod";
import { countRows } from "~/db/queries";
import { companySettings } from "~/features/company/company-settings.server";
import { addSeconds } from "~/lib/dates";
import { AppError, notFound } from "~/lib/errors";
import { can } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";
import { type ContextFor, command, type OutputOf, query } from "~/platform/operation";
import { seal, unseal } from "~/platform/secrets";
import { findLogin, rolesOf } from "../logins.server";
import { realEmail } from "../real-email";
import { currentPassword, requirePassword } from "../require-password.server";
import { securitySettings } from "../security-settings.server";
import { endOtherSessions } from "../sessions/sessions.server";
import {
  findAuthenticator,
  removeTwoStep,
  replaceRecoveryCodes,
  spendCode,
  typedCode,
} from "./factors.server";

type Mine = ContextFor<"signed-in">;

const setUpSeconds = 30 * 60;

const afterPassword = {
  access: "signed-in",
  input: z.object({ password: currentPassword }),
  prepare: ({ password }: { password: string }, context: Mine) =>
    requirePassword(context, password),
} as const;

async function readState({ db, now, actor }: Mine) {
  const user = await findLogin(db, "id", actor.userId);
  if (!user) throw notFound();
  const app = await findAuthenticator(db, user.id);
  const isOn = user.twoFactorEnabled;
  const isStaff = can({ roles: await rolesOf(db, user.id) }, "office:enter");
  return {
    isOn,
    isRequired: isStaff && (await securitySettings.read(db)).staffNeedTwoStep,
    label: realEmail(user.email) ?? user.phoneNumber ?? user.name,
    untried: !isOn && app && addSeconds(app.createdAt, setUpSeconds) > now ? app : undefined,
  };
}

export const getTwoStep = query({
  name: "get-my-two-step",
  summary: "Whether my login has a second step, and the key to scan while it is being set up",
  access: "signed-in",
  input: z.object({}),
  async run(_input, context) {
    const { db, config, actor } = context;
    const { isOn, isRequired, label, untried } = await readState(context);
    const codesLeft = await countRows(
      db.selectFrom("recoveryCodes").where("userId", "=", actor.userId),
    );
    if (!untried) return { isOn, isRequired, codesLeft, setUp: null };

    const key = unseal(config, untried.sealedSecret);
    const { name: issuer } = await companySettings.read(db);
    const uri = new TOTP({ issuer, label, secret: key }).toString();
    const { default: qrcode } = await import("qrcode");
    return {
      isOn,
      isRequired,
      codesLeft,
      setUp: { key, uri, qr: await qrcode.toDataURL(uri, { scale: 8 }) },
    };
  },
});

export type TwoStep = OutputOf<typeof getTwoStep>;

export const startTwoStep = command({
  name: "start-two-step",
  summary: "Make a key for an authenticator app, which get-my-two-step then shows",
  ...afterPassword,
  async run(_input, context) {
    const { db, now, config, actor } = context;
    if ((await readState(context)).isOn) throw new AppError("conflict");
    await removeTwoStep(db, actor.userId);
    const sealedSecret = seal(config, new Secret().base32);
    await db
      .insertInto("authenticators")
      .values({ userId: actor.userId, sealedSecret, lastPeriod: 0, createdAt: now })
      .execute();
    return {};
  },
});

export const turnOnTwoStep = command({
  name: "turn-on-two-step",
  summary: "Prove the app with its first code. Gives recovery codes, and ends my other logins",
  access: "signed-in",
  input: z.object({ code: typedCode }),
  async run({ code }, context) {
    const { userId } = context.actor;
    if (!(await readState(context)).untried) {
      throw new AppError("conflict", { message: m.two_step_set_up_expired() });
    }
    await spendCode(context, userId, code);
    await context.db
      .updateTable("users")
      .set({ twoFactorEnabled: true })
      .where("id", "=", userId)
      .execute();
    await endOtherSessions(context);
    return { recoveryCodes: await replaceRecoveryCodes(context, userId) };
  },
});

export const renewRecoveryCodes = command({
  name: "renew-recovery-codes",
  summary: "Replace my recovery codes with ten new ones",
  ...afterPassword,
  async run(_input, context) {
    if (!(await readState(context)).isOn) throw new AppError("conflict");
    return { recoveryCodes: await replaceRecoveryCodes(context, context.actor.userId) };
  },
});

export const turnOffTwoStep = command({
  name: "turn-off-two-step",
  summary:
    "Log in with the password alone. Staff of whom two steps are required lose their rights meanwhile",
  ...afterPassword,
  async run(_input, { db, actor }) {
    await removeTwoStep(db, actor.userId);
    return {};
  },
});
