import { desktop, expect, expectAccessible, phone, test } from "../support/browser";

const asha = { name: "Asha Rao", phone: "9876543210", email: "asha@example.com" };
const ravi = { name: "Ravi Rao", phone: asha.phone, email: "ravi@example.com" };
const neha = { name: "Neha Jain", phone: "9000000001", email: "neha@example.com" };

async function call(request, site, operation, data) {
  const response = await request.post(`/api/v1/${operation}`, {
    data,
    headers: { origin: site.url },
  });
  expect(response.status(), await response.text()).toBe(200);
}
async function enquire(request, site, ...people) {
  for (const person of people) await call(request, site, "send-enquiry", person);
}
const button = (within, name) => within.getByRole("button", { name });
const panel = (page, name) => page.getByRole("region", { name });
const names = (page) => page.getByRole("rowheader").locator("a.link");

test.describe("on a phone", () => {
  test.use(phone);

  test("a lead goes from the popup to a counsellor's list, a call and a follow-up", async ({
    page,
    logInAs,
  }) => {
    await page.goto("/hi/courses/courseDetails/4");
    await page.getByRole("main").locator('a[href*="/enquire"]').first().click();
    const dialog = page.getByRole("dialog");
    for (const [field, value] of Object.entries(asha))
      await dialog.locator(`[name=${field}]`).fill(value);
    await dialog.locator("[type=submit]").click();
    await expect(dialog.getByRole("status")).toBeVisible();

    await logInAs("counsellor");
    await page.goto("/adminpannel");
    await expect(panel(page, "Needs you today")).toContainText("New lead");
    await expectAccessible(page);
    await page.goto("/adminpannel/follow-ups");
    await expect(page.getByRole("link", { name: "Call Asha Rao" })).toHaveAttribute(
      "href",
      "tel:+919876543210",
    );
    await expectAccessible(page);

    await page.getByRole("link", { name: "WhatsApp Asha Rao" }).click();
    await expect(dialog.getByRole("textbox")).toHaveValue(/^नमस्ते Asha Rao जी.*Laravel/);
    await dialog.getByRole("textbox").fill("Fees & dates?");
    await expect(dialog.getByRole("link", { name: "Open WhatsApp" })).toHaveAttribute(
      "href",
      "https://wa.me/919876543210?text=Fees%20%26%20dates%3F",
    );
    await expectAccessible(page);
    await page.keyboard.press("Escape");

    await button(page, "No answer").click();
    await expect(page.getByText("Nobody is waiting")).toBeVisible();
    await expect(page.getByText("Asha Rao: No answer. Next follow-up on")).toBeVisible();
    await page.goto("/adminpannel/leads/1");
    await expect(page.getByText("Follow-up: Tomorrow")).toBeVisible();
    await expect(panel(page, "Timeline").getByRole("heading", { level: 3 })).toHaveText([
      /^No answer/,
      "Assigned to Test counsellor",
      "Enquired about Full Stack with Laravel",
    ]);
  });

  test("a number alone becomes a lead, and a demo is booked from the list", async ({
    page,
    logInAs,
  }) => {
    await logInAs("counsellor");
    await page.goto("/adminpannel/leads/new");
    await expectAccessible(page);
    await page.getByLabel("Phone").fill("098765-43210");
    await button(page, "Add lead").click();
    await page.getByRole("link", { name: "Edit details" }).click();
    await page.getByLabel("Name").fill(asha.name);
    await expectAccessible(page);
    await button(page, "Save details").click();
    await expect(page.getByRole("heading", { name: asha.name })).toBeVisible();

    await page.goto("/adminpannel/follow-ups");
    await page.getByRole("link", { name: "More outcomes" }).click();
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Demo booked").check();
    await dialog.getByLabel("What they said").fill("Comes with her father");
    await button(dialog, "Save outcome").click();
    await expect(dialog.getByRole("alert")).toContainText("Choose the day of the demo");
    await expectAccessible(page);
    await dialog
      .getByLabel("Day of the demo")
      .fill(new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10));
    await dialog.getByLabel("Time").fill("16:30");
    await button(dialog, "Save outcome").click();
    await expect(page.getByText("Nobody is waiting")).toBeVisible();

    await page.goto("/adminpannel/leads/1");
    await expect(panel(page, "Timeline")).toContainText(
      /Demo booked for .*4:30\spm.*Comes with her father/,
    );
  });
});

test.describe("at a desk", () => {
  test.use(desktop);

  test("siblings are split, and a duplicate is merged", async ({
    page,
    request,
    site,
    logInAs,
  }) => {
    await enquire(request, site, asha, ravi, { ...neha, name: "Ravi R" });
    await logInAs("counsellor");
    await page.goto("/adminpannel/leads/1");
    await page.getByLabel("New note").fill("He wants evenings");
    await button(page, "Add note").click();
    await expect(page.getByText("Note added.")).toBeVisible();
    await page.getByRole("link", { name: "Split off a person" }).click();
    await page.getByRole("checkbox", { name: ravi.name }).check();
    await page.getByRole("checkbox", { name: "He wants evenings" }).check();
    await expectAccessible(page);
    await button(page, "Make their lead").click();
    await expect(page.getByRole("heading", { name: ravi.name })).toBeVisible();
    await expect(panel(page, "Timeline")).toContainText("He wants evenings");
    await expect(panel(page, "Same phone or email")).toContainText(asha.name);

    await page.getByRole("link", { name: "Merge a duplicate" }).click();
    await page.getByRole("main").getByRole("searchbox").fill("90000");
    await page.keyboard.press("Enter");
    await button(page, "Merge Ravi R").click();
    await expectAccessible(page);
    await button(page, "Merge them").click();
    await expect(panel(page, "Details")).toContainText(neha.email);
    await page.goto("/adminpannel/leads?sort=name");
    await expect(names(page)).toHaveText([asha.name, ravi.name]);
  });

  test("leads are handed to a second counsellor, who sees only those", async ({
    page,
    request,
    site,
    logInAs,
  }) => {
    await enquire(request, site, asha, neha, { ...ravi, phone: "9000000002" });
    await logInAs("owner");
    await page.goto("/adminpannel/users?q=user@example.com");
    const account = await page.getByRole("link", { name: "Test user" }).getAttribute("href");
    await call(page.request, site, "set-roles", {
      personId: account.split("/").at(-1),
      roles: ["counsellor"],
    });

    await page.goto("/adminpannel/leads");
    await page.getByRole("link", { name: "Who" }).click();
    await expect(names(page)).toHaveText([asha.name, neha.name, ravi.name]);
    await page.getByLabel("Select all").check();
    await page.getByLabel("Select Asha Rao").uncheck();
    await expect(page.getByText("2 selected")).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel("Give to").selectOption("Test user");
    await button(page, "Reassign").click();
    await expect(page.getByText("2 leads reassigned.")).toBeVisible();
    await page.getByRole("combobox", { name: "Owner" }).selectOption("Test counsellor");
    await expect(names(page)).toHaveText([asha.name]);
    await page.getByRole("link", { name: "Clear" }).click();
    await expect(page).toHaveURL("/adminpannel/leads?sort=name");
    await expect(page.getByRole("combobox", { name: "Owner" })).toHaveValue("");

    await logInAs("user");
    await page.goto("/adminpannel/leads");
    await expect(names(page)).toHaveText([ravi.name, neha.name]);
    await expect(page.getByRole("checkbox")).toHaveCount(0);
    for (const path of ["", "/edit", "/merge", "/split"]) {
      expect((await page.request.get(`/adminpannel/leads/1${path}`)).status()).toBe(404);
    }
    await page.goto("/adminpannel/leads/report");
    await expect(panel(page, "Funnel")).toContainText("New 2");
    await expectAccessible(page);
    await page.goto("/adminpannel/leads/new");
    await page.getByLabel("Phone").fill(asha.phone);
    await button(page, "Add lead").click();
    await expect(page.getByRole("alert")).toContainText("Test counsellor already has a lead");
  });
});

test.describe("without scripts", () => {
  test.use({ ...desktop, javaScriptEnabled: false });

  test("filters, reassignment and outcomes work", async ({ page, request, site, logInAs }) => {
    await enquire(request, site, asha, neha);
    await logInAs("owner");
    await page.goto("/adminpannel/leads");
    await page.getByLabel("Select Neha Jain").check();
    await page.getByLabel("Give to").selectOption("Unassigned");
    await button(page, "Reassign").click();
    await page.getByRole("combobox", { name: "Owner" }).selectOption("Unassigned");
    await button(page.getByRole("main"), "Search").click();
    await expect(names(page)).toHaveText([neha.name]);

    await names(page).click();
    await page.getByRole("radio", { name: "Lost" }).check();
    await page.getByLabel("Why was it lost?").selectOption("Too far away");
    await button(page, "Save outcome").click();
    await page.goto("/adminpannel/leads/report");
    await page.getByRole("combobox", { name: "Period" }).selectOption("All time");
    await button(page, "Apply").click();
    await expect(page).toHaveURL(/period=all/);
    await expect(panel(page, "Why leads were lost")).toContainText("Too far away 1, 100%");
  });
});
