import { expect } from "vitest";
import { resetPassword } from "~/workflows/prove-email.server";
import { refusalOf, test, tokenIn } from "../../../../tests/support/accounts";
import { password } from "../../../../tests/support/logins";
import { newPassword } from "../../../../tests/support/registrations";
import { issuePasswordLink } from "../links.server";
import { createLogin, findLogin, grantRole } from "../logins.server";
import { savePreferences } from "../my-settings.server";
import { changePassword } from "./change-password.server";
import { acceptInvitation } from "./choose-password.server";
import { requestPasswordReset } from "./request-reset.server";

const email = "user@example.com";
const renewed = { password: newPassword };
const userIn = (db) => findLogin(db, "email", email);

test("a mailed link works once, during a lockout, and ends every login", async ({
  run,
  db,
  mails,
  tryLogin,
  actorFor,
}) => {
  const old = await tryLogin(email);
  for (let count = 0; count < 6; count++)
    await refusalOf(tryLogin(email, { password: "wrong wrong" }));
  await run(requestPasswordReset, { email });
  const token = tokenIn((await mails())[0].action.url);
  expect(JSON.stringify(await db.selectFrom("accountLinks").selectAll().execute())).not.toContain(
    token,
  );

  const outcomes = await Promise.allSettled(
    [1, 2].map(() => run(resetPassword, { token, ...renewed })),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await actorFor(old.token)).toBeNull();
  expect((await refusalOf(tryLogin(email))).status).toBe(401);
  expect(await tryLogin(email, renewed)).toHaveProperty("token");
  expect((await userIn(db)).emailVerified).toBe(true);
});

test("asking for a link does not tell who has an account", async ({ run, context, mails }) => {
  await createLogin(context, { name: "Ravi", phone: "9876543210" });
  const answers = new Set();
  for (const name of [email, "nobody@example.com", "9876543210"]) {
    answers.add(JSON.stringify(await run(requestPasswordReset, { email: name })));
  }
  expect(answers.size).toBe(1);
  expect((await mails()).map(({ to }) => to)).toEqual([email]);
});

test("mail is in its reader's language, whoever asks for it", async ({ run, mails }) => {
  await run(savePreferences, { locale: "hi" }, { as: "user" });
  await run(requestPasswordReset, { email }, { locale: "en" });
  expect(await mails()).toMatchObject([
    {
      subject: "अपना पासवर्ड बदलें",
      action: { url: expect.stringContaining("/hi/reset-password?token=") },
    },
  ]);
});

test("without a mail server it says whom to ask", async ({ run }) => {
  expect((await refusalOf(run(requestPasswordReset, { email }))).message).toContain(
    "Ask our staff",
  );
});

test("a link from staff outlives a stranger's request, and proves no email", async ({
  run,
  db,
  context,
  mails,
}) => {
  const token = tokenIn(await issuePasswordLink(context, (await userIn(db)).id, "reset"));
  await run(requestPasswordReset, { email });
  await run(resetPassword, { token, ...renewed });
  expect((await userIn(db)).emailVerified).toBe(false);
  expect((await mails()).at(-1).subject).toBe("Your password was changed");
});

test("a link dies with time, a newer link, a staff role or suspension", async ({
  run,
  db,
  context,
}) => {
  const { id } = await userIn(db);
  const endings = [
    () =>
      db
        .updateTable("accountLinks")
        .set({ expiresAt: new Date(Date.now() - 1) })
        .execute(),
    () => issuePasswordLink(context, id, "reset"),
    () => grantRole(db, id, "admin"),
    () => db.updateTable("users").set({ suspendedAt: new Date() }).execute(),
  ];
  for (const end of endings) {
    const token = tokenIn(await issuePasswordLink(context, id, "reset"));
    await end();
    expect((await refusalOf(run(resetPassword, { token, ...renewed }))).status).toBe(404);
  }
});

test("an invitation takes a password and the terms, and logs in", async ({
  run,
  db,
  context,
  actorFor,
}) => {
  const id = await createLogin(context, { name: "Ravi", phone: "9876543210" });
  await grantRole(db, id, "counsellor");
  const form = { token: tokenIn(await issuePasswordLink(context, id, "invitation")), ...renewed };
  expect((await refusalOf(run(resetPassword, form))).status).toBe(404);
  expect((await refusalOf(run(acceptInvitation, form))).fields).toHaveProperty("terms");

  const { token, area } = await run(acceptInvitation, { ...form, terms: "on" });
  expect([area, (await actorFor(token)).name]).toEqual(["/adminpannel", "Ravi"]);
  expect(await db.selectFrom("consents").select("kind").execute()).toEqual([{ kind: "terms" }]);
});

test("changing the password needs the old one, and ends the logins made with it", async ({
  run,
  tryLogin,
  actorFor,
}) => {
  const old = await tryLogin(email);
  const change = (currentPassword) =>
    run(changePassword, { currentPassword, newPassword }, { as: "user" });
  expect((await refusalOf(change("a guess"))).fields).toHaveProperty("currentPassword");
  const { token } = await change(password);
  expect(await actorFor(old.token)).toBeNull();
  expect(await actorFor(token)).toMatchObject({ name: "Test user" });
});
