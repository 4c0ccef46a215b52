import { TOTP } from "otpauth";
import { press } from "../support/account-pages";
import { expect, expectAccessible, phone, test } from "../support/browser";
import { password } from "../support/logins";

test.use(phone);

async function confirm(page, name) {
  await press(page, name);
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("an API key is shown once, works within its role, is logged, and is revoked", async ({
  page,
  request,
  logInAs,
}) => {
  await logInAs("admin");
  await page.goto("/adminpannel/api-keys");
  await page.getByLabel("What it is for").fill("Admissions sheet");
  await page.getByLabel("Role").selectOption("Counsellor");
  await press(page, "Make a key");
  const key = await page.locator("code").innerText();
  await expectAccessible(page);

  const headers = { authorization: `Bearer ${key}` };
  const statusOf = async (name) => (await request.get(`/api/v1/${name}`, { headers })).status();
  const data = { name: "Ravi Verma", phone: "9876543210" };
  expect((await request.post("/api/v1/create-student", { headers, data })).status()).toBe(200);
  expect(await statusOf("list-students")).toBe(200);
  expect(await statusOf("list-users")).toBe(403);
  expect(await statusOf("get-own-profile")).toBe(403);

  await page.goto("/adminpannel/audit?q=ravi");
  await expect(page.getByRole("main")).toContainText("API key Admissions sheet");
  await expectAccessible(page);
  await page.goto("/adminpannel/api-keys");
  expect(await page.content()).not.toContain(key);
  await expect(page.getByRole("main")).not.toContainText("Never");
  await confirm(page, "Revoke");
  await expect(page.getByRole("main")).toContainText("Revoked");
  expect(await statusOf("list-students")).toBe(401);
});

test("new roles, ended logins and a suspension each take effect at once", async ({
  page,
  request,
  site,
  logInAs,
}) => {
  const data = { email: "user@example.com", password, designation: "user" };
  const headers = { origin: site.url };
  const logIn = async () => (await request.post("/api/v1/log-in", { data, headers })).status();
  const theirAccess = async () => (await request.get("/api/v1/list-students")).status();
  await logIn();
  expect(await theirAccess()).toBe(403);

  await logInAs("admin");
  await page.goto("/adminpannel/users");
  await page.getByLabel("Role").selectOption("User");
  await page.getByRole("link", { name: "Test user" }).click();
  await page.getByRole("checkbox", { name: /^Accountant/ }).check();
  await expect(page.getByRole("checkbox", { name: /^Owner/ })).toBeHidden();
  await press(page, "Save roles");
  await expect.poll(theirAccess).toBe(200);

  await confirm(page, "End logins");
  expect(await theirAccess()).toBe(401);
  await logIn();
  await confirm(page, "Suspend");
  expect([await theirAccess(), await logIn()]).toEqual([401, 401]);
  await press(page, "Restore account");
  await expect(page.getByText("The account is restored.")).toBeVisible();
  expect(await logIn()).toBe(200);
});

test("the owner changes the security settings, but cannot shut themselves out", async ({
  page,
  logInAs,
}) => {
  await logInAs("owner");
  await page.goto("/adminpannel/security");
  await page.getByLabel("Staff need two-step login").check();
  await page.getByLabel("Gmail addresses only").check();
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText("in your own settings first");
  await expectAccessible(page);
  await page.getByLabel("Staff need two-step login").uncheck();
  await press(page, "Save");
  await expect(page.getByText("The security settings are saved.")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Gmail addresses only")).toBeChecked();
});

test("staff who owe a second step are led to it, and a lost one is switched off", async ({
  page,
  site,
  logInAs,
}) => {
  const call = (name, data) =>
    page.request.post(`/api/v1/${name}`, { data, headers: { origin: site.url } });
  async function setUpTwoStep() {
    await call("start-two-step", { password });
    const { data } = await (await page.request.get("/api/v1/get-my-two-step")).json();
    await call("turn-on-two-step", { code: new TOTP({ secret: data.setUp.key }).generate() });
  }
  await logInAs("owner");
  await setUpTwoStep();
  expect((await call("set-security-settings", { staffNeedTwoStep: true })).status()).toBe(200);
  const ownersCookies = await page.context().cookies();

  await logInAs("counsellor");
  await page.goto("/adminpannel/students");
  await expect(page).toHaveURL("/account/two-step");
  await setUpTwoStep();
  await page.goto("/adminpannel/students");
  await expect(page).toHaveURL("/adminpannel/students");

  await page.context().addCookies(ownersCookies);
  await page.goto("/adminpannel/staff");
  await page.getByRole("link", { name: "Test counsellor" }).click();
  await confirm(page, "Switch off two-step");
  await logInAs("counsellor");
  await page.goto("/adminpannel");
  await expect(page).toHaveURL("/account/two-step");
});
