import { desktop, expect, expectAccessible, test } from "../support/browser";

test.use(desktop);

test("a request for help is answered, in a dark theme that is remembered", async ({
  page,
  logInAs,
}) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  await logInAs("student");
  await page.goto("/hi/account/support");
  await page.getByLabel("विषय").fill("Fee receipt");
  await page.getByLabel("संदेश", { exact: true }).fill("Where is it?");
  await button("भेजें").click();
  await expect(page.getByText("जवाब बाकी")).toBeVisible();
  await expectAccessible(page);

  await logInAs("owner");
  await page.goto("/adminpannel");
  await expectAccessible(page);
  await page.getByRole("banner").locator("summary").last().click();
  await Promise.all([page.waitForResponse(/office-theme/), button("Dark").click()]);
  expect(await (await page.reload()).text()).toContain('data-theme="dark"');
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await button("I have arranged backups").click();
  await expect(page.getByText("1 of 6 done")).toBeVisible();
  await expect(button("Mark backups as to do")).not.toHaveAttribute("aria-disabled");

  await page.getByRole("banner").locator("summary").first().click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "1 support request needs a reply" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Support requests");
  await page.getByRole("link", { name: "Fee receipt" }).click();
  await page.getByLabel("Your reply").fill("At the desk.");
  await button("Send reply").click();
  await expect(page.getByRole("list", { name: "Messages" })).toContainText("At the desk.");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Notice board" }).click();
  await page.getByLabel("New notice").fill("Closed on Friday");
  await button("Post notice").click();
  await button("Pin").click();
  await expect(button("Unpin")).toBeVisible();
  await button("Remove").click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("No notice is on the board.")).toBeVisible();

  await page.getByRole("searchbox").fill("mern");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Courses" })).toContainText("MERN");
  await page.goto("/");
  await expect(page.locator("html")).not.toHaveCSS("color-scheme", "dark");
});
