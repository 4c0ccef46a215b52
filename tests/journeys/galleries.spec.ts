import { desktop, expect, expectAccessible, phone, readOnlyTest as test } from "../support/browser";

const tilesOf = (page) => page.getByRole("main").getByRole("figure").locator("img");
const openersOf = (page) => page.getByRole("link", { name: /^Enlarge:/ });
const scrollOf = (page) => page.evaluate(() => scrollY);
const clickBesidePicture = (page) => page.mouse.click(60, 400);

test.use(desktop);

for (const [name, total] of Object.entries({ celebration: 14, activities: 7, adventure: 34 })) {
  test(`${name}: grey 300 px tiles take colour and zoom on hover and focus`, async ({ page }) => {
    await page.goto(`/${name}`);
    const tiles = tilesOf(page);
    await expect(tiles).toHaveCount(total);
    expect(await tiles.first().boundingBox()).toMatchObject({ width: 300, height: 300 });
    await openersOf(page).nth(0).hover();
    await openersOf(page).nth(1).focus();
    for (const tile of [tiles.nth(0), tiles.nth(1)]) {
      await expect(tile).toHaveCSS("filter", "none");
      await expect(tile).toHaveCSS("scale", "1.08");
    }
    await expect(tiles.nth(2)).toHaveCSS("filter", "grayscale(1)");
  });
}

for (const name of ["celebration", "adventure"]) {
  test(`${name}: the overlay ignores its backdrop and leaves the page free`, async ({ page }) => {
    await page.goto(`/${name}`);
    await openersOf(page).nth(6).click();
    const overlay = page.getByRole("dialog");
    expect(await overlay.boundingBox()).toEqual({ x: 0, y: 0, ...desktop.viewport });
    const scrolled = await scrollOf(page);
    expect(scrolled).toBeGreaterThan(0);
    await clickBesidePicture(page);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => scrollOf(page)).toBe(scrolled + 100);
    await overlay.getByRole("button", { name: "Dismiss" }).click();
    await expect(overlay).toBeHidden();
  });
}

test("activities: the overlay holds the page at its top until a backdrop click", async ({
  page,
}) => {
  await page.goto("/activities");
  await openersOf(page).last().click();
  const overlay = page.getByRole("dialog", { name: "Morning yoga on the terrace" });
  await expect.poll(() => scrollOf(page)).toBe(0);
  await expect(page.locator("html")).toHaveCSS("overflow", "hidden");
  await overlay.locator("img").click();
  await expect(overlay).toBeVisible();
  await clickBesidePicture(page);
  await expect(overlay).toBeHidden();
  await expect(page.locator("html")).toHaveCSS("overflow", "visible");
});

test("activities: at 768 px pictures are plain, 250 px high and open nothing", async ({ page }) => {
  await page.setViewportSize({ width: 769, height: 800 });
  await page.goto("/activities");
  await expect(openersOf(page)).toHaveCount(7);

  await page.setViewportSize({ width: 768, height: 800 });
  await expect(openersOf(page)).toHaveCount(0);
  const tiles = tilesOf(page);
  await tiles.first().click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(tiles.first()).toHaveCSS("scale", "none");
  await expect(tiles.last()).toHaveCSS("filter", "none");
  expect(await tiles.first().boundingBox()).toMatchObject({ width: 704, height: 250 });
});

test("the keyboard opens a picture, steps round the gallery and comes back", async ({ page }) => {
  await page.goto("/celebration");
  const opener = openersOf(page).first();
  await opener.press("Enter");
  const overlay = page.getByRole("dialog");
  await expect(overlay).toHaveAccessibleName(/Diwali/);
  await expectAccessible(page);
  await page.keyboard.press("ArrowLeft");
  await expect(overlay.getByRole("status")).toContainText("14 of 14");
  await page.keyboard.press("ArrowRight");
  await overlay.getByRole("button", { name: "Next" }).press("Enter");
  await expect(overlay).toHaveAccessibleName(/Holi/);
  await expect(overlay.locator("img")).toHaveAttribute("src", /celebration-02/);
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
});

test("a picture that cannot be loaded gives way to a cover", async ({ page }) => {
  await page.route("**/celebration-01.svg", (route) => route.fulfill({ status: 404 }));
  await page.goto("/celebration");
  await expect(tilesOf(page).first()).toHaveAttribute("src", /^\/covers\//);
});

test.describe("on a touch screen", () => {
  test.use({ ...phone, hasTouch: true, isMobile: true });

  test("pictures are in colour, and a tap opens one", async ({ page }) => {
    await page.goto("/hi/celebration");
    await page.getByRole("navigation", { name: "गैलरी" }).getByText("रोमांच").tap();
    await expect(tilesOf(page)).toHaveCount(34);
    await expect(tilesOf(page).last()).toHaveCSS("filter", "none");
    await page
      .getByRole("link", { name: /^बड़ा करके देखें/ })
      .first()
      .tap();
    await expect(page.getByRole("dialog").locator("img")).toBeInViewport({ ratio: 1 });
  });
});
