import { afterEach, expect, vi } from "vitest";
import { bearer, refusalOf, test } from "../../../../tests/support/accounts";
import { password } from "../../../../tests/support/logins";
import { hashPassword } from "../auth.server";
import { changeLoginPhone } from "../change-login-phone.server";
import { logIn } from "../log-in.server";
import { createLogin, findLogin, grantRole } from "../logins.server";
import { listMySessions, logOutElsewhere } from "./my-sessions.server";

const user = "user@example.com";
const wrong = { password: "not the password" };
const suspend = (db, email) =>
  db.updateTable("users").set({ suspendedAt: new Date() }).where("email", "=", email).execute();

afterEach(() => vi.useRealTimers());

test("a login by phone alone never shows its placeholder", async ({ context, db, tryLogin }) => {
  const id = await createLogin(context, {
    name: "Ravi",
    phone: "9876543210",
    passwordHash: await hashPassword(password),
  });
  expect(await tryLogin("+91 98765-43210")).toMatchObject({ email: null, login: { name: "Ravi" } });
  expect((await refusalOf(tryLogin((await findLogin(db, "id", id)).email))).status).toBe(401);
});

test("a phone moves with its owner, but never to a second account", async ({ run, tryLogin }) => {
  const change = (phone, as) => run(changeLoginPhone, { phone, password }, { as });
  await change("9876543210", "user");
  expect((await refusalOf(change("09876543210", "student"))).fields).toHaveProperty("phone");
  await change("9000000001", "user");
  expect((await tryLogin("9000000001")).email).toBe(user);
  expect((await refusalOf(tryLogin("9876543210"))).status).toBe(401);
});

test("every kind of wrong login gets one answer", async ({ context, db, tryLogin }) => {
  await createLogin(context, { name: "Invited", email: "invited@example.com" });
  await suspend(db, "student@example.com");
  const tries = [
    [user, wrong],
    ["nobody@example.com"],
    ["9000000000"],
    ["invited@example.com"],
    ["student@example.com"],
  ];
  for (const attempt of tries) {
    const { status, message, fields } = await refusalOf(tryLogin(...attempt));
    expect([status, message, fields]).toEqual([401, "Unauthorized: Invalid login credentials", {}]);
  }
});

test.for([user, "nobody@example.com"])(
  "wrong tries at %s wait longer and longer",
  async (email, { tryLogin }) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const waits = [];
    let guesses = 0;
    while (guesses < 21) {
      const { retryAfterSeconds } = await refusalOf(tryLogin(email, wrong));
      if (!retryAfterSeconds) guesses++;
      else waits.push(retryAfterSeconds);
      vi.setSystemTime(Date.now() + (retryAfterSeconds ?? 0) * 1001);
    }
    expect([...new Set(waits)].map((seconds) => Math.ceil(seconds / 300))).toEqual([1, 1, 10]);
    expect(waits[0]).toBe(30);
  },
);

test("a locked account refuses even its password, and holds up no other", async ({ tryLogin }) => {
  for (let count = 0; count < 5; count++) await refusalOf(tryLogin(user, wrong));
  expect((await refusalOf(tryLogin("USER@example.com"))).status).toBe(429);
  expect(await tryLogin("student@example.com")).toHaveProperty("token");
});

test("the designation picks among one's own areas and grants nothing", async ({ db, tryLogin }) => {
  await grantRole(db, (await findLogin(db, "email", "admin@example.com")).id, "teacher");
  const areaAs = async (email, designation) => (await tryLogin(email, { designation })).login.area;
  expect(await areaAs("admin@example.com", "teacher")).toBe("/teacher");
  expect(await areaAs("admin@example.com", "student")).toBe("/adminpannel");
  expect(await areaAs(user, "teacher")).toBe("/account");
});

test("a valid login is told so", async ({ run }) => {
  const again = run(logIn, { email: user, password, designation: "user" }, { as: "user" });
  expect((await refusalOf(again)).message).toBe("You are already Login");
});

test("suspension and expiry take effect at once", async ({ db, tryLogin, actorFor }) => {
  const [first, second] = [await tryLogin(user), await tryLogin("student@example.com")];
  await suspend(db, user);
  expect(await actorFor(first.token)).toBeNull();
  expect(await actorFor(second.token)).toMatchObject({ roles: ["student"] });
  await db
    .updateTable("sessions")
    .set({ expiresAt: new Date(Date.now() - 1000) })
    .execute();
  expect(await actorFor(second.token)).toBeNull();
});

test("neither a token from the database nor a visitor id logs in", async ({
  db,
  tryLogin,
  actorFor,
}) => {
  await tryLogin(user);
  const { token } = await db.selectFrom("sessions").select("token").executeTakeFirstOrThrow();
  for (const given of [token, `${token}.`, `${token}.AAAA`, "Id-abc123xyz"])
    expect(await actorFor(given)).toBeNull();
});

test("logging out elsewhere keeps this login and other people's", async ({
  run,
  tryLogin,
  actorFor,
}) => {
  const android =
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36";
  const here = await tryLogin(user);
  const there = await run(
    logIn,
    { email: user, password, designation: "user" },
    { headers: { "user-agent": android }, address: "192.0.2.7" },
  );
  const stranger = await tryLogin("student@example.com");
  const mine = { as: "user", headers: bearer(here.token) };
  expect((await run(listMySessions, {}, mine)).sessions).toMatchObject([
    { isCurrent: true, device: "" },
    { isCurrent: false, device: "Chrome, Android", isPhone: true, ipAddress: "192.0.2.7" },
  ]);

  await run(logOutElsewhere, {}, mine);
  const alive = await Promise.all(
    [here, there, stranger].map(async ({ token }) => !!(await actorFor(token))),
  );
  expect(alive).toEqual([true, false, true]);
});
