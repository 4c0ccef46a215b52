import { desktop, expect, expectAccessible, phone, readOnlyTest, test } from "../support/browser";
import { editContent } from "../support/edit-content";

const titles = (page) => page.getByRole("main").locator("h3 a");
const previewLink = (page) => page.getByRole("link", { name: "Preview : Gym website" });
const framedBody = (page) => page.frameLocator("dialog iframe").locator("body");
const framedWidth = (page) => framedBody(page).evaluate(() => innerWidth);

/** Whether the page stops an event from doing what the browser would do with it. */
const blocks = (page, type, init = {}) =>
  page.evaluate(
    ([type, init]) =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }),
      ),
    [type, init],
  );

readOnlyTest.use(desktop);

readOnlyTest("the gallery shows six, then the rest, above ten websites", async ({ page }) => {
  await page.goto("/templates");
  await expect(titles(page)).toHaveCount(6);
  await page.getByRole("link", { name: "Load More" }).click();
  await expect(page).toHaveURL("/templates?show=9");
  await expect(titles(page).nth(6)).toBeFocused();
  await expect(page.getByRole("link", { name: "Load More" })).toBeHidden();
  const websites = page.getByRole("region", { name: "Ready-made websites" });
  await expect(websites.getByRole("listitem")).toHaveCount(10);
});

readOnlyTest("search and category live in the address, and follow it", async ({ page }) => {
  await page.goto("/templates?category=Food");
  const category = page.getByRole("combobox", { name: "Category" });
  await expect(category).toHaveValue("food");
  await expect(titles(page)).toHaveText(["Restaurant website"]);
  await expect(page.getByRole("heading", { name: "Neighbourhood gym" })).toBeVisible();

  await category.selectOption("Fitness");
  await expect(titles(page)).toHaveText(["Gym website"]);
  await page.getByRole("searchbox").fill("SHOP");
  await expect(page.getByText("No templates found")).toBeVisible();
  await expect(page).toHaveURL("/templates?q=SHOP&category=fitness");

  await page.getByRole("link", { name: "Show everything" }).click();
  await expect(titles(page)).toHaveCount(6);
  await expect(category).toHaveValue("");
  await page.goBack();
  await expect(category).toHaveValue("fitness");
  await expect(page.getByRole("searchbox")).toHaveValue("SHOP");
});

readOnlyTest("the preview has three widths, and fits its dialog at each", async ({ page }) => {
  await page.goto("/templates");
  await previewLink(page).click();
  const dialog = page.getByRole("dialog", { name: "Gym website" });
  await expect(framedBody(page)).toContainText(/lift more/i);
  await expect(dialog.locator("iframe")).toHaveAttribute("sandbox", "");
  await expect(dialog.getByRole("button", { pressed: true })).toHaveText("Laptop");
  await expectAccessible(page);

  const room = await dialog.boundingBox();
  for (const [name, width] of Object.entries({ Mobile: 320, Tablet: 768, Laptop: 1400 })) {
    await dialog.getByRole("button", { name }).click();
    await expect.poll(() => framedWidth(page)).toBe(width);
    const frame = await dialog.locator("iframe").boundingBox();
    expect(frame.width).toBeCloseTo(Math.min(width, room.width), 0);
    expect(frame.x + frame.width / 2).toBeCloseTo(room.x + room.width / 2, 0);
    expect(frame.y + frame.height).toBeCloseTo(room.y + room.height, 0);
  }

  await page.setViewportSize({ width: 576, height: 800 });
  await expect.poll(() => framedWidth(page)).toBe(320);
  await expect(dialog.getByRole("button", { name: "Laptop" })).toBeHidden();
  await page.setViewportSize({ width: 577, height: 800 });
  await expect.poll(() => framedWidth(page)).toBe(1400);
});

readOnlyTest("scrolling, the menu and shortcuts stop only while it is open", async ({ page }) => {
  const shortcuts = [
    { code: "F12" },
    { code: "KeyU", ctrlKey: true },
    { code: "KeyI", ctrlKey: true, shiftKey: true },
    { code: "KeyJ", metaKey: true, altKey: true },
  ];
  async function expectBlocking(isOn) {
    await expect(page.locator("html")).toHaveCSS("overflow-y", isOn ? "hidden" : "visible");
    await expect.poll(() => blocks(page, "contextmenu")).toBe(isOn);
    for (const keys of shortcuts) expect(await blocks(page, "keydown", keys)).toBe(isOn);
  }

  await page.goto("/templates");
  await expectBlocking(false);
  await previewLink(page).press("Enter");
  await expectBlocking(true);
  expect(await blocks(page, "keydown", { code: "KeyC", ctrlKey: true })).toBe(false);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Mobile" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(previewLink(page)).toBeFocused();
  await expectBlocking(false);
});

readOnlyTest(
  "a template's page has its price, what it includes and a preview",
  async ({ page }) => {
    await page.goto("/templates");
    await titles(page).first().click();
    await expect(page).toHaveURL("/templates/TemplatesDetail/1");
    const main = page.getByRole("main");
    await expect(main).toContainText("₹14,999");
    await expect(main).toContainText("Last updated 2 January 2027");
    await expect(main.getByRole("definition")).toHaveText([
      "2",
      "1 month",
      "English, Hindi",
      "Yes",
    ]);

    await main.getByRole("link", { name: "Preview" }).click();
    await expect(framedBody(page)).toContainText("Neem Talab Foundation");
    await page.getByRole("button", { name: "Dismiss" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    expect((await page.request.get("/templates/TemplatesDetail/99")).status()).toBe(404);
  },
);

readOnlyTest.describe("in Hindi, on a phone, before scripts load", () => {
  readOnlyTest.use({ ...phone, javaScriptEnabled: false });

  readOnlyTest("the filters apply by their button, and Preview is a link", async ({ page }) => {
    await page.goto("/hi/templates");
    await page.getByRole("combobox").selectOption("फ़िटनेस");
    await page.getByRole("search").getByRole("button").click();
    await expect(titles(page)).toHaveCount(1);
    await page.getByRole("link", { name: "प्रीव्यू" }).click();
    await expect(page).toHaveURL("/samples/sites/gym.html");
  });
});

test("a site that cannot be framed is offered in a new tab", async ({ page, site, logInAs }) => {
  await logInAs("admin");
  // This server under another name: plain http, which our policy does not frame.
  const url = `${site.url.replace("localhost", "demo.localhost")}/samples/sites/gym.html`;
  await page.goto("/adminpannel/content/templates/4");
  await page.getByLabel("Preview address").fill(url);
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("does not start with https://")).toBeVisible();

  await page.context().clearCookies();
  await page.goto("/templates");
  await previewLink(page).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Preview Not Available");
  await expect(dialog.locator("iframe")).toHaveCount(0);
  const newTab = dialog.getByRole("link", { name: "Open in New Tab" });
  await expect(newTab).toHaveAttribute("href", url);
  await expect(newTab).toHaveAttribute("target", "_blank");
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Preview : Foundation website" }).click();
  await expect(framedBody(page)).toContainText("Neem Talab Foundation");
});

test("enquiries about a template and a website reach the lead", async ({ page, logInAs }) => {
  async function enquire(within) {
    await within.getByRole("link", { name: "Enquire Now" }).click();
    const popup = page.getByRole("dialog");
    await popup.getByLabel("Full Name").fill("Farida Khan");
    await popup.getByLabel("Phone Number").fill("9876543210");
    await popup.getByLabel("Email address").fill("farida@example.com");
    await popup.getByRole("button", { name: "Submit" }).click();
    await expect(popup.getByRole("status")).toContainText("Thank you");
  }
  await page.goto("/templates/TemplatesDetail/3");
  await enquire(page.getByRole("main"));
  await page.goto("/templates");
  await enquire(page.getByRole("listitem").filter({ hasText: "Trekking company" }));

  await logInAs("owner");
  await page.goto("/adminpannel/leads/1");
  await expect(page.getByRole("main")).toContainText("Restaurant website");
  await expect(page.getByRole("main")).toContainText("Trekking company");
});

test("with nothing on offer, the page says so once", async ({ page, site }) => {
  await editContent(site, async (db) => {
    await db.deleteFrom("templates").execute();
    await db.deleteFrom("collectionItems").execute();
  });
  await page.goto("/templates");
  await expect(page.getByText("Nothing is listed here yet.")).toBeVisible();
  await expect(page.getByText("Ready-made websites")).toBeHidden();
});
