import { expect, expectAccessible, test } from "../support/browser";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const entry = (within, name) => within.getByRole("group", { name, exact: true });

test.beforeEach(({ logInAs }) => logInAs("admin"));

test("lessons are added, moved and removed by keyboard, and an error opens its lesson", async ({
  page,
}) => {
  await page.goto("/adminpannel/content/courses/3");
  await expect(page.getByRole("toolbar")).toHaveCount(2);
  const stageToggle = page.getByRole("button", { name: /^Stage 1/ });
  await stageToggle.press("Enter");
  const stage = entry(page, "Stage 1");
  const lessons = stage.getByRole("button", { name: /^Lesson \d/ });
  const titles = async () =>
    (await lessons.allTextContents()).map((text) => text.replace(/^Lesson \d+ /, ""));
  const [first, second, ...others] = await titles();
  await expect(page.getByRole("toolbar")).toHaveCount(2);

  await button(stage, "Move Lesson 1 down").press("Enter");
  await expect(button(stage, "Move Lesson 2 down")).toBeFocused();
  expect(await titles()).toEqual([second, first, ...others]);

  await button(stage, "Remove Lesson 1").press("Enter");
  await expect(page.getByRole("dialog")).toContainText(second);
  await button(page.getByRole("dialog"), "Remove").press("Enter");
  await expect(button(stage, "Add a lesson")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.type("Revision");
  await stageToggle.press("Enter");

  await button(page, "Save").click();
  await page.getByRole("link", { name: `Stage 1, Lesson ${others.length + 2}, Minutes:` }).click();
  await expectAccessible(page);
  await page.keyboard.type("45");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Saved. The site is up to date.")).toBeVisible();

  await stageToggle.press("Enter");
  expect(await titles()).toEqual([first, ...others, "Revision"]);
});

test("a product takes a new file and an icon that is searched for", async ({ page }) => {
  await page.goto("/adminpannel/content/products/1");
  const file = { name: "बजट.csv", mimeType: "text/csv", buffer: Buffer.from("month,spent") };
  const input = page.locator('input[type=file][accept=""]');
  await expect(input).toBeEnabled();
  await input.setInputFiles(file);
  await expect(page.getByText("Unsaved changes")).toBeVisible();

  await button(page, "Choose icon").click();
  await page.keyboard.type("piggy");
  await expect(button(page, "piggy bank")).toBeVisible();
  await expectAccessible(page);
  await button(page, "piggy bank").click();
  await button(page, "Save").click();
  await expect(page.getByText("Saved. The site is up to date.")).toBeVisible();

  await page.reload();
  await expect(page.getByText(file.name)).toBeVisible();
  await expect(page.getByAltText("A cover with piggy-bank")).toHaveAttribute(
    "src",
    /lucide\.piggy-bank/,
  );
});
