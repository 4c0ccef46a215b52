import { afterEach, expect, vi } from "vitest";
import {
  test as base,
  bearer,
  codeFor,
  refusalOf,
  tokenIn,
} from "../../../../tests/support/accounts";
import { password } from "../../../../tests/support/logins";
import { newPassword } from "../../../../tests/support/registrations";
import { issuePasswordLink } from "../links.server";
import { finishLogIn } from "../log-in.server";
import { findLogin } from "../logins.server";
import { makeOwner } from "../make-owner.server";
import { acceptInvitation } from "../passwords/choose-password.server";
import { securitySettings } from "../security-settings.server";
import {
  getTwoStep,
  renewRecoveryCodes,
  startTwoStep,
  turnOffTwoStep,
  turnOnTwoStep,
} from "./set-up-two-step.server";

const email = "owner@example.com";
const owner = { as: "owner" };

const test = base.extend({
  turnOn: ({ run }, use) =>
    use(async (headers = {}) => {
      await run(startTwoStep, { password }, owner);
      const { key } = (await run(getTwoStep, {}, owner)).setUp;
      return { key, ...(await run(turnOnTwoStep, { code: codeFor(key) }, { ...owner, headers })) };
    }),
});

afterEach(() => vi.useRealTimers());

test("a key that was never tried locks nobody out", async ({ run, tryLogin }) => {
  await run(startTwoStep, { password }, owner);
  expect((await refusalOf(run(turnOnTwoStep, { code: "12345" }, owner))).fields).toHaveProperty(
    "code",
  );
  expect(await tryLogin(email)).toHaveProperty("token");
});

test("the password alone opens nothing, and no code works twice", async ({
  run,
  db,
  turnOn,
  tryLogin,
}) => {
  const { key } = await turnOn();
  const outcome = await tryLogin(email);
  expect(Object.keys(outcome)).toEqual(["challenge"]);
  expect(await db.selectFrom("sessions").selectAll().execute()).toEqual([]);

  const code = codeFor(key, 1);
  expect(await run(finishLogIn, { ...outcome, code: code.replace(/.../, "$& ") })).toHaveProperty(
    "token",
  );
  for (const bad of [code, codeFor(key, 5)]) {
    expect((await refusalOf(tryLogin(email, { code: bad }))).fields).toHaveProperty("code");
  }
});

test("the key and the recovery codes are unreadable afterwards", async ({ run, db, turnOn }) => {
  const { key, recoveryCodes } = await turnOn();
  const stored = JSON.stringify([
    await db.selectFrom("authenticators").selectAll().execute(),
    await db.selectFrom("recoveryCodes").selectAll().execute(),
    await run(getTwoStep, {}, owner),
  ]);
  for (const secret of [key, recoveryCodes[0].replace("-", "")])
    expect(stored).not.toContain(secret);
});

test("a recovery code works once, and until the codes are renewed", async ({
  run,
  turnOn,
  tryLogin,
}) => {
  const [first, second] = (await turnOn()).recoveryCodes;
  expect(await tryLogin(email, { code: first.toUpperCase() })).toHaveProperty("token");
  expect((await run(getTwoStep, {}, owner)).codesLeft).toBe(9);
  await refusalOf(tryLogin(email, { code: first }));
  await run(renewRecoveryCodes, { password }, owner);
  expect((await refusalOf(tryLogin(email, { code: second }))).fields).toHaveProperty("code");
});

test("guessing codes is slowed although the password is right", async ({ turnOn, tryLogin }) => {
  const { key } = await turnOn();
  for (let count = 0; count < 5; count++) await refusalOf(tryLogin(email, { code: "guess" }));
  expect((await refusalOf(tryLogin(email, { code: codeFor(key, 1) }))).status).toBe(429);
});

test("a challenge ends with time and with the password", async ({ run, turnOn, tryLogin }) => {
  const [code] = (await turnOn()).recoveryCodes;
  const { challenge } = await tryLogin(email);
  const finish = (given) => refusalOf(run(finishLogIn, { challenge: given, code }));
  expect((await finish("made up")).status).toBe(401);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 11 * 60_000 });
  expect((await finish(challenge)).status).toBe(401);
  vi.useRealTimers();
  await run(makeOwner, { email, password: newPassword }, { as: "internal" });
  expect((await finish(challenge)).status).toBe(401);
});

test("an invitation does not stand in for the second step", async ({
  run,
  db,
  context,
  turnOn,
}) => {
  await turnOn();
  const link = await issuePasswordLink(
    context,
    (await findLogin(db, "email", email)).id,
    "invitation",
  );
  const form = { token: tokenIn(link), password: newPassword, terms: true };
  expect(await run(acceptInvitation, form)).toEqual({ token: null, area: "/login" });
});

test("where it is required, staff hold their rights only while it is on", async ({
  run,
  db,
  turnOn,
  tryLogin,
  actorFor,
}) => {
  await securitySettings.update(db, { staffNeedTwoStep: true });
  const [{ token, login }, elsewhere] = [await tryLogin(email), await tryLogin(email)];
  expect(login).toMatchObject({ roles: [], area: "/account/two-step" });
  expect((await tryLogin("teacher@example.com")).login.area).toBe("/teacher");

  await turnOn(bearer(token));
  expect((await actorFor(token)).roles).toEqual(["owner"]);
  expect(await actorFor(elsewhere.token)).toBeNull();
  await run(turnOffTwoStep, { password }, owner);
  expect((await actorFor(token)).roles).toEqual([]);
});

test("recovering an owner lifts suspension, two-step and a lockout", async ({
  run,
  db,
  turnOn,
  tryLogin,
}) => {
  await turnOn();
  for (let count = 0; count < 6; count++)
    await refusalOf(tryLogin(email, { password: "wrong wrong" }));
  await db.updateTable("users").set({ suspendedAt: new Date() }).execute();
  await run(makeOwner, { email, password: newPassword }, { as: "internal" });
  expect((await tryLogin(email, { password: newPassword })).login.roles).toEqual(["owner"]);
});
