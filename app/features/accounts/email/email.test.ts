import { expect } from "vitest";
import { readProfile } from "~/features/people/people.server";
import { confirmEmail } from "~/workflows/prove-email.server";
import { sendEnquiry } from "~/workflows/send-enquiry.server";
import { refusalOf, test, tokenIn } from "../../../../tests/support/accounts";
import { password } from "../../../../tests/support/logins";
import { registration } from "../../../../tests/support/registrations";
import { createLogin, findLogin } from "../logins.server";
import { getMySettings } from "../my-settings.server";
import { signUp } from "../sign-up/sign-up.server";
import { changeEmail } from "./change-email.server";

const email = "asha@example.com";
const lastLink = async (mails) => ({ token: tokenIn((await mails()).at(-1).action.url) });

test("a new email counts once its link is opened by the account's own login", async ({
  run,
  mails,
  tryLogin,
}) => {
  await run(changeEmail, { email, password }, { as: "user" });
  const link = await lastLink(mails);
  expect(await run(getMySettings, {}, { as: "user" })).toMatchObject({
    email: "user@example.com",
    newEmail: email,
  });
  expect((await refusalOf(run(confirmEmail, link))).status).toBe(401);
  expect((await refusalOf(run(confirmEmail, link, { as: "student" }))).status).toBe(404);

  await run(confirmEmail, link, { as: "user" });
  expect(await run(getMySettings, {}, { as: email })).toMatchObject({
    email,
    emailVerified: true,
    newEmail: null,
  });
  expect((await mails()).map(({ to }) => to)).toEqual([email, "user@example.com"]);
  expect((await refusalOf(tryLogin("user@example.com"))).status).toBe(401);
});

test("an email that was taken meanwhile is refused", async ({ run, context, mails }) => {
  await run(changeEmail, { email, password }, { as: "user" });
  await createLogin(context, { name: "Asha", email });
  expect(
    (await refusalOf(run(confirmEmail, await lastLink(mails), { as: "user" }))).fields,
  ).toHaveProperty("email");
});

test("without a mail server the email changes at once, unconfirmed", async ({ run, db }) => {
  await db.updateTable("users").set({ emailVerified: true }).execute();
  expect(
    (await refusalOf(run(changeEmail, { email, password: "a guess" }, { as: "user" }))).fields,
  ).toHaveProperty("password");
  await run(changeEmail, { email, password }, { as: "user" });
  expect(await run(getMySettings, {}, { as: email })).toMatchObject({
    email,
    emailVerified: false,
  });
});

test("an email that could never log in is refused", async ({ run }) => {
  const change = run(changeEmail, { email: "asha@phone.invalid", password }, { as: "user" });
  expect((await refusalOf(change)).fields).toEqual({ email: ["Invalid email address"] });
});

test("confirming ties the login to the one person whom staff know by that email", async ({
  run,
  db,
  mails,
}) => {
  await run(sendEnquiry, { name: "asha", email, phone: "9000000001" });
  await run(signUp, registration());
  const { personId } = await findLogin(db, "email", email);
  const leadsOfLogin = () =>
    db.selectFrom("leads").select("id").where("personId", "=", personId).execute();
  expect(await leadsOfLogin()).toHaveLength(0);

  await run(confirmEmail, await lastLink(mails), { as: email });
  expect(await leadsOfLogin()).toHaveLength(1);
  expect(await readProfile(db, personId)).toMatchObject({
    name: "Asha Verma",
    phone: "9876543210",
  });
  expect(
    await db.selectFrom("people").select("id").where("email", "=", email).execute(),
  ).toHaveLength(1);
});

test("a sibling who enquired with the same email stays apart", async ({ run, db, mails }) => {
  await run(sendEnquiry, { name: "Ravi Verma", email, phone: "9000000001" });
  await run(signUp, registration());
  await run(confirmEmail, await lastLink(mails), { as: email });
  const lead = await db.selectFrom("leads").select("personId").executeTakeFirstOrThrow();
  expect(lead.personId).not.toBe((await findLogin(db, "email", email)).personId);
});
