import { text } from "node:stream/consumers";
import { runCommand } from "../../scripts/run-pathshala.js";
import { expect, expectAccessible, test } from "../support/browser";

const asha = { name: "आशा राव", phone: "+91 98765 43210", email: "asha@example.com" };
const neha = { name: "Neha Jain", phone: "9000000001", email: "neha@example.com" };

test.beforeEach(async ({ request, site }) => {
  for (const data of [asha, neha]) {
    await request.post("/api/v1/send-enquiry", { data, headers: { origin: site.url } });
  }
});

async function downloadBy(page, name) {
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  const download = await started;
  return {
    name: download.suggestedFilename(),
    text: await text(await download.createReadStream()),
  };
}

test("an admin downloads what the list shows, and a counsellor cannot", async ({
  page,
  site,
  logInAs,
}) => {
  await logInAs("admin");
  await page.goto("/adminpannel/leads");
  await page.getByRole("searchbox", { name: "Name, phone or email" }).fill("आशा");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("rowheader")).toHaveCount(1);
  const file = await downloadBy(page, "Export CSV");
  expect(file.name).toMatch(/^leads-\d{4}-\d\d-\d\d\.csv$/);
  expect(file.text).toMatch(
    /^name,phone,email,.*\r\n"आशा राव","9876543210","asha@example.com",.*\r\n$/,
  );

  await page.goto("/adminpannel/audit");
  await expect(page.getByRole("rowheader")).toHaveText(["Export table"]);
  await expectAccessible(page);
  await page.getByLabel("To", { exact: true }).fill("2020-01-01");
  await expect(page.getByText("No entry matches")).toBeVisible();

  await logInAs("counsellor");
  await page.goto("/adminpannel/leads");
  await expect(page.getByRole("button", { name: "Export CSV" })).toHaveCount(0);
  const asked = { form: { table: "leads" }, headers: { origin: site.url } };
  expect((await page.request.post("/files/export", asked)).status()).toBe(403);
});

test("the command writes the CSV alone, and lists the kinds", async ({ site }) => {
  const { status, stdout } = await runCommand(["export", "leads"], site.settings);
  expect(status).toBe(0);
  expect(stdout.split("\r\n").map((line) => line.split(",", 2).join())).toEqual([
    "\uFEFFname,phone",
    '"Neha Jain","9000000001"',
    '"आशा राव","9876543210"',
    "",
  ]);
  expect(await runCommand(["export", "pupils"], site.settings)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/leads, students.*courses/),
  });
});

test("an admin hands over and erases a lead's data, and corrects a student", async ({
  page,
  logInAs,
}) => {
  await logInAs("admin");
  await page.goto("/adminpannel/leads");
  await page.getByRole("link", { name: neha.name, exact: true }).click();
  await page.getByRole("link", { name: "Download or erase their data" }).click();
  const file = await downloadBy(page, "Download their data");
  expect(JSON.parse(file.text).enquiries).toMatchObject([neha]);

  await page.getByRole("button", { name: "Erase their data" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Erase for good" }).click();
  await expect(page.getByText("Their data is erased.")).toBeVisible();
  await expect(page.getByRole("rowheader")).toHaveCount(1);

  await page.goto("/adminpannel/students");
  await page.getByRole("rowheader").getByRole("link").click();
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await page.getByLabel("Full name").fill("Mira Sen");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save profile" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mira Sen");
});
