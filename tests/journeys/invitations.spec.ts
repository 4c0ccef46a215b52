import { press, sendLogin } from "../support/account-pages";
import { desktop, expect, expectAccessible, phone, test } from "../support/browser";
import { newPassword, registration } from "../support/registrations";

/** The chat that the WhatsApp button would open, and the link in its message. */
async function handedOver(page) {
  const chat = new URL(
    await page.getByRole("link", { name: "Send by WhatsApp" }).getAttribute("href"),
  );
  return { to: chat.pathname, link: chat.searchParams.get("text").match(/http\S+/)[0] };
}

async function choosePassword(page, link, chosen = newPassword) {
  await page.context().clearCookies();
  await page.goto(link);
  await page.getByLabel("New password").fill(chosen);
  if (link.includes("invitation")) await page.getByLabel("I accept the terms").check();
  await press(page, "Save my password");
  await expect(page).not.toHaveURL(link);
}

const everywhere = [
  "leads",
  "students",
  "students/new",
  "users",
  "staff/invite",
  "instructors/requests",
  "api-keys",
  "audit",
  "security",
];
const opens = {
  Counsellor: ["leads", "students", "students/new"],
  Accountant: ["students"],
  Admin: everywhere.filter((path) => path !== "security"),
};

test.describe("on a desktop", () => {
  test.use({ ...desktop, withMail: true });

  for (const [role, allowed] of Object.entries(opens)) {
    test(`${role}: from the mailed invitation to their screens, and no others`, async ({
      page,
      logInAs,
      mailServer,
    }) => {
      await logInAs("owner");
      await page.goto("/adminpannel/staff/invite");
      await page.getByLabel("Full name").fill("Meera Joshi");
      await page.getByLabel("Email").fill("Meera@Example.com");
      await press(page, "Invite");
      await expect(page.getByRole("alert")).toContainText("Choose at least one role");
      await page.getByRole("checkbox", { name: new RegExp(`^${role}`) }).check();
      await press(page, "Invite");
      const { link } = await handedOver(page);
      await expect.poll(() => mailServer.mails[0]?.text).toContain(link);
      expect(mailServer.mails[0].to.text).toBe("meera@example.com");

      await choosePassword(page, link);
      await expect(page).toHaveURL("/adminpannel");
      for (const path of everywhere) {
        const response = await page.request.get(`/adminpannel/${path}`);
        expect(response.status(), path).toBe(allowed.includes(path) ? 200 : 403);
      }
      const menu = page.getByRole("navigation", { name: "Back office" });
      await expect(menu.getByText("Authentication")).toHaveCount(role === "Admin" ? 1 : 0);
      await menu.getByRole("link", { name: "Students" }).click();
      await expect(page.getByRole("link", { name: "Test student" })).toBeVisible();
    });
  }

  test("a teacher waits, is approved, is told, and has their area at once", async ({
    page,
    request,
    logInAs,
    mailServer,
  }) => {
    const signedUp = await request.post("/api/v1/sign-up", {
      data: registration({ name: "Farhan Khan", designation: "teacher" }),
    });
    expect(signedUp.status()).toBe(200);
    const teachersPage = async () => (await request.get("/teacher")).text();
    expect(await teachersPage()).toContain("Waiting for approval");

    await logInAs("admin");
    await page.goto("/adminpannel/instructors");
    await expect(page.getByRole("link", { name: "Farhan Khan" })).toBeHidden();
    await page.getByRole("link", { name: "Requests 1 waiting" }).click();
    await expect(page.getByRole("link", { name: "Farhan Khan" })).toBeVisible();
    await expectAccessible(page);
    await press(page, "Approve");
    await expect(page.getByText("Nobody is waiting")).toBeVisible();
    await expect(page.getByRole("link", { name: "Requests", exact: true })).toBeVisible();
    await page.getByRole("link", { name: "All instructors" }).click();
    await expect(page.getByRole("link", { name: "Farhan Khan" })).toBeVisible();

    expect(await teachersPage()).not.toContain("Waiting for approval");
    await expect
      .poll(() => mailServer.mails.map(({ subject }) => subject))
      .toContain("Your request is approved: Teacher");
  });
});

test.describe("on a phone, with no mail server", () => {
  test.use(phone);

  test("a student with a phone alone gets in by WhatsApp, and again after forgetting", async ({
    page,
    logInAs,
  }) => {
    await logInAs("counsellor");
    await page.goto("/adminpannel");
    await page.getByRole("button", { name: "Open menu" }).click();
    await page.getByRole("navigation").getByRole("link", { name: "Students" }).click();
    await page.getByRole("link", { name: "Add a student" }).click();
    await page.getByLabel("Full name").fill("Ravi Verma");
    await page.getByLabel("Phone", { exact: true }).fill("+91 98765 43210");
    await press(page, "Create account");
    const invitation = await handedOver(page);
    expect(invitation.to).toBe("/919876543210");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Add another" }).click();
    await expect(page.getByLabel("Full name")).toBeEmpty();

    await choosePassword(page, invitation.link);
    await expect(page).toHaveURL("/student");
    expect((await page.goto("/adminpannel/students")).status()).toBe(403);
    await expect(page.getByRole("link", { name: "My account" })).toBeVisible();
    await expectAccessible(page);

    await logInAs("counsellor");
    await page.goto("/adminpannel/students?q=98765");
    await page.getByRole("link", { name: "Ravi Verma" }).click();
    await press(page, "Make a password link");
    await expect(page.getByRole("heading", { name: "Send this link to Ravi Verma" })).toBeFocused();
    const { link } = await handedOver(page);
    await choosePassword(page, link, "marigold and indigo");
    await sendLogin(page, "9876543210", "marigold and indigo");
    await expect(page.getByText("You are logged in.")).toBeVisible();
    await page.goto(link);
    await expect(page.getByLabel("New password")).toBeHidden();
  });
});
