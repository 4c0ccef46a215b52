import { expect, expectAccessible, test } from "../support/browser";
import { emailOf, password } from "../support/logins";

const aboutPage = "/adminpannel/content/about-page/edit";
const heading = (page) => page.getByLabel("Heading in English");
const notice = (page) => page.getByText(/Your unsaved changes from .* are back/);

async function save(page) {
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Saved. The site is up to date.")).toBeVisible();
}

test("a draft survives a closed tab and an expired login, and goes once it is saved", async ({
  page,
  context,
  logInAs,
}) => {
  await logInAs("admin");
  const closing = await context.newPage();
  await closing.goto(aboutPage);
  await heading(closing).fill("Learning by doing");
  await closing.getByRole("textbox", { name: "What you do in Hindi" }).fill("करके सीखना");
  await expect(closing.getByText("Unsaved changes")).toBeVisible();
  await closing.close();

  await page.goto(aboutPage);
  await expect(notice(page)).toBeVisible();
  await expect(page.getByRole("textbox", { name: "What you do in Hindi" })).toHaveText("करके सीखना");
  await expectAccessible(page);

  await context.clearCookies();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page).toHaveURL(/\/login/);
  await page.locator("main [name=email]").fill(emailOf("admin"));
  await page.locator("main [name=password]").fill(password);
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveValue("Learning by doing");

  await save(page);
  await expect(notice(page)).toBeHidden();
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("draft:"))),
  ).toEqual([]);
  await page.goto("/hi/about");
  await expect(page.getByText("करके सीखना")).toBeVisible();
});

test("a draft is its author's alone, says when it has been overtaken, and can be discarded", async ({
  page,
  logInAs,
}) => {
  await logInAs("admin");
  await page.goto(aboutPage);
  await heading(page).fill("The admin's heading");

  page.once("dialog", (warning) => warning.dismiss());
  await page.getByRole("link", { name: "View on the site" }).click();
  await expect(heading(page)).toHaveValue("The admin's heading");
  page.on("dialog", (warning) => warning.accept());

  await logInAs("owner");
  await page.reload();
  await expect(heading(page)).toBeEnabled();
  await expect(notice(page)).toBeHidden();
  await heading(page).fill("The owner's heading");
  await page.getByLabel("Opening sentence in English").fill("The owner's sentence");
  await save(page);

  await logInAs("admin");
  await page.reload();
  await expect(page.getByText("Someone has saved this since you began")).toBeVisible();
  await expect(heading(page)).toHaveValue("The admin's heading");
  await expect(page.getByLabel("Opening sentence in English")).toHaveValue("The owner's sentence");

  await page.getByRole("button", { name: "Discard my changes" }).click();
  await page.getByRole("button", { name: "Discard", exact: true }).click();
  await expect(heading(page)).toHaveValue("The owner's heading");
  await page.reload();
  await expect(heading(page)).toBeEnabled();
  await expect(notice(page)).toBeHidden();
});
