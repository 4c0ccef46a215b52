import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import Papa from "papaparse";
import { runCommand } from "../../scripts/run-pathshala.js";
import { expect, expectAccessible, test } from "../support/browser";
import { createDataFolder } from "../support/data-folders";

test("an admin maps a file's columns, reads the dry run, skips a bad row and follows the import", async ({
  page,
  logInAs,
}) => {
  const rows = Array.from({ length: 3000 }, (_, row) => `Lead ${row};${9e9 + row}`);
  const csv = ["Enquiries of March", "Full Name;Reach on", "Ravi Jain;9.88E+09", ...rows].join(
    "\r\n",
  );
  const press = (name) => page.getByRole("button", { name }).click();

  await logInAs("admin");
  await page.goto("/adminpannel/import");
  await page.getByRole("radio", { name: "Leads" }).check();
  await page
    .getByLabel("File", { exact: true })
    .setInputFiles({ name: "march.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await press("Read the file");

  await expect(page.getByLabel("Full Name")).toHaveValue("name");
  await expect(page.getByText("Ravi Jain · Lead 0")).toBeVisible();
  await press("Check the rows");
  await expect(page.getByRole("alert")).toContainText("No column is read as Phone");
  await expectAccessible(page);
  await page.getByLabel("Reach on").selectOption("Phone");
  await press("Check the rows");

  await expect(page.getByRole("heading", { name: "3,000 leads would be added" })).toBeVisible({
    timeout: 30_000,
  });
  await expect(page.getByRole("row", { name: "Row 3" })).toContainText(
    /Reach on: 9.88E\+09.*digits are lost/,
  );
  await press("Import 3,000 leads");
  await expect(page.getByRole("alert")).toContainText("Choose to skip the bad rows");
  await expectAccessible(page);
  await page.getByLabel("Skip the 1 bad row").check();
  await press("Import 3,000 leads");

  await expect(page.getByRole("progressbar", { name: "Importing" })).toBeVisible();
  await expect(
    page.getByText("3,000 leads added, 0 already known, 1 skipped. The file has been removed."),
  ).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("row", { name: "Row 3" })).toBeVisible();

  await logInAs("counsellor");
  expect((await page.reload()).status()).toBe(403);
});

const commandTest = base.extend({
  /** Gives a function that runs commands on a new site, with a file of this text as the last argument. */
  // biome-ignore lint/correctness/noEmptyPattern: fixtures name what they need by destructuring
  newSite: async ({}, use) => {
    const folders = [];
    await use(async () => {
      const folder = await createDataFolder({ empty: true });
      folders.push(folder);
      return async (args, text) => {
        if (!text) return runCommand(args, folder.settings);
        await writeFile(join(folder.settings.DATA_DIR, "rows.csv"), text);
        return runCommand(args.toSpliced(2, 0, "rows.csv"), folder.settings);
      };
    });
    for (const { remove } of folders) await remove();
  },
});

commandTest(
  "the command writes nothing in a dry run, or while a row is bad",
  async ({ newSite }) => {
    const site = await newSite();
    const file = "Who,Phone\nAsha Rao,9876543210\nRavi Jain,12345\n";
    const command = ["import", "leads", "--map", "Who=name"];

    const refused = await site(command, file);
    expect(refused.status).toBe(1);
    expect(refused.stderr).toContain(
      "Row 3, column “Phone”, value “12345”: This is not an Indian phone",
    );
    expect(await site([...command, "--skip-bad-rows", "--dry-run"], file)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("New: Asha Rao · +91 98765 43210"),
    });
    expect(await site([...command, "--skip-bad-rows"], file)).toMatchObject({
      status: 0,
      stdout: "Imported leads: 1 added, 0 already known, 1 skipped.\n",
    });
  },
);

commandTest("an export is nothing new to its own site, and fills another", async ({ newSite }) => {
  commandTest.slow();
  const [first, second] = [await newSite(), await newSite()];
  await first(["seed"]);
  const compared = {
    leads: ["name", "phone", "email", "course", "source", "stage", "lost_reason", "created_at"],
    students: ["name", "phone", "email", "dob", "gender", "city", "guardian_name", "created_at"],
    courses: [
      "title",
      "title_hi",
      "summary",
      "category",
      "price",
      "status",
      "level",
      "mode",
      "duration",
    ],
  };
  for (const [kind, columns] of Object.entries(compared)) {
    const rowsIn = (csv) =>
      Papa.parse(csv, { header: true, skipEmptyLines: true })
        .data.map((row) => columns.map((column) => row[column].trim()).join())
        .sort();
    const { stdout: exported } = await first(["export", kind]);
    expect((await first(["import", kind], exported)).stdout).toContain(": 0 added");
    expect(await second(["import", kind], exported)).toMatchObject({ status: 0 });
    expect(rowsIn((await second(["export", kind])).stdout)).toEqual(rowsIn(exported));
  }
});
