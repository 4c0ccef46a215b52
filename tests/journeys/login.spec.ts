import { TOTP } from "otpauth";
import { expectHeading, fillIn, press, sendLogin } from "../support/account-pages";
import { expect, expectAccessible, test } from "../support/browser";
import { password } from "../support/logins";
import { newPassword } from "../support/registrations";

const email = "user@example.com";
const loginCookies = async (context) =>
  (await context.cookies()).filter(({ name }) => name === "Logincookie");

test("a login returns to where the person was going, and ends on logout", async ({
  page,
  context,
}) => {
  await page.goto("/account/settings");
  await sendLogin(page, email, "not the password");
  await expect(page.getByRole("alert")).toHaveText("Unauthorized: Invalid login credentials");
  await sendLogin(page, email);
  await expectHeading(page, "Settings");
  await expectAccessible(page);
  await page.goto("/login");
  await expectHeading(page, "You are already Login");

  const stale = await loginCookies(context);
  await page.getByRole("button", { name: "Logout" }).click();
  await expectHeading(page, "Login");
  for (const path of ["/courses", "/login"]) {
    await context.addCookies(stale);
    await page.goto(path);
    await expect(page.getByRole("banner").getByRole("link", { name: "Register" })).toBeVisible();
    expect(await loginCookies(context)).toEqual([]);
  }
});

test("a visitor's page asks nothing about logins", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("/courses", { waitUntil: "networkidle" });
  expect(asked.filter((url) => url.includes("login-status"))).toEqual([]);
});

test("without a mail server, a forgotten password leads to staff", async ({ page }) => {
  await page.goto("/login");
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await expect(page.getByRole("main")).toContainText("This site does not send mail");
  await expect(page.getByRole("link", { name: "Ask on WhatsApp" })).toHaveAttribute(
    "href",
    /wa\.me/,
  );
});

test("a new password keeps this browser logged in, and no other", async ({
  page,
  request,
  logInAs,
}) => {
  await logInAs("user");
  await request.post("/backend/api/login", { data: { email, password, designation: "user" } });
  await page.goto("/account/settings");
  await expect(page.getByRole("button", { name: "Log out elsewhere" })).toBeVisible();
  const form = page.locator("details", { hasText: "Change password" });
  await form.locator("summary").click();
  await fillIn(form, { "Current password": password, "New password": "password1" });
  await press(page, "Change password");
  await expect(page.getByRole("alert")).toContainText("most common passwords");
  await fillIn(form, { "New password": newPassword });
  await press(page, "Change password");
  await expect(page.getByText("Your password is changed.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Log out elsewhere" })).toBeHidden();
  expect(await (await request.get("/login-status")).json()).toEqual({ isLoggedIn: false });
});

test("two-step login is set up, and then asked for by the form and the call", async ({
  page,
  context,
  request,
  logInAs,
}) => {
  await logInAs("owner");
  await page.goto("/account/two-step");
  await page.getByLabel("Current password").fill(password);
  await press(page, "Continue");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(page);
  const app = new TOTP({ secret: (await page.locator("code").innerText()).replaceAll(" ", "") });
  await page.getByLabel("Code from the app").fill(app.generate());
  await press(page, "Turn on");
  const codes = page.getByRole("region", { name: "Recovery codes" }).getByRole("listitem");
  await expect(codes).toHaveCount(10);
  const recoveryCode = await codes.first().innerText();

  await context.clearCookies();
  await page.goto("/adminpannel/leads");
  await sendLogin(page, "owner@example.com");
  await page.getByLabel("Code").fill("wrong");
  await press(page, "Login");
  await expect(page.getByRole("alert")).toContainText("That code is wrong");
  expect(await loginCookies(context)).toEqual([]);
  await page.getByLabel("Code").fill(app.generate({ timestamp: Date.now() + 30_000 }));
  await press(page, "Login");
  await expect(page).toHaveURL("/adminpannel/leads");

  const data = { email: "owner@example.com", password, designation: "user" };
  const refused = await request.post("/backend/api/login", { data });
  expect([refused.status(), Object.keys((await refused.json()).errors)]).toEqual([422, ["code"]]);
  const admitted = await request.post("/backend/api/login", {
    data: { ...data, code: recoveryCode },
  });
  expect(await admitted.json()).toHaveProperty("token");
});

test.describe("with a mail server", () => {
  test.use({ withMail: true });

  async function linkMailedTo({ mails }, address) {
    await expect.poll(() => mails.map(({ to }) => to.text)).toContain(address);
    return mails.find(({ to }) => to.text === address).text.match(/http\S+/)[0];
  }

  test("a forgotten password is reset from the mail", async ({ page, mailServer, site }) => {
    await page.goto("/forgot-password");
    await page.getByLabel("Email").fill("User@Example.com");
    await press(page, "Send the link");
    await expect(page.getByText("a link is on its way")).toBeVisible();

    const link = await linkMailedTo(mailServer, email);
    await page.goto(link);
    await expectAccessible(page);
    await page.getByLabel("New password").fill(newPassword);
    await press(page, "Save my password");
    await sendLogin(page, email, newPassword);
    await expect(page.getByText("You are logged in.")).toBeVisible();
    await page.goto(link);
    await expectHeading(page, "This link no longer works");
    expect(JSON.stringify(site.printed)).not.toContain(link.split("=")[1]);
  });

  test("a new email is confirmed from another browser", async ({
    page,
    context,
    mailServer,
    logInAs,
  }) => {
    await logInAs("user");
    await page.goto("/account/settings");
    const form = page.locator("details", { hasText: "Change email" });
    await form.locator("summary").click();
    await fillIn(form, { "New email": "asha@example.com", "Current password": password });
    await press(page, "Change email");
    await expect(page.getByText("to finish the change")).toBeVisible();

    await context.clearCookies();
    await page.goto(await linkMailedTo(mailServer, "asha@example.com"));
    await sendLogin(page, email);
    await press(page, "Confirm my email");
    await expect(page.getByRole("main")).toContainText("asha@example.comConfirmed");
  });
});
