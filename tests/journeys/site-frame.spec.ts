import {
  desktop,
  expect,
  expectAccessible,
  hydrated,
  phone,
  readOnlyTest as test,
} from "../support/browser";

const menuOf = (page) => page.getByRole("navigation", { name: "Main" });
const summary = (scope, text) => scope.locator("summary").getByText(text, { exact: true });

test.describe("on a wide screen", () => {
  test.use(desktop);

  test("menus open one at a time, and close on Escape, a click elsewhere and a new page", async ({
    page,
  }) => {
    await page.goto("/contact");
    const menu = menuOf(page);
    await summary(menu, "Category").click();
    await summary(menu, "Marketing").click();
    await expect(menu.getByRole("link", { name: "Google Ads" })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(summary(menu, "Marketing")).toBeFocused();
    await expect(menu.getByRole("link", { name: "Google Ads" })).toBeHidden();

    await summary(menu, "Products").click();
    await expect(summary(menu, "Marketing")).toBeHidden();
    await page.getByRole("heading", { name: "Let's talk" }).click();
    await expect(menu.getByRole("link", { name: "Templates" })).toBeHidden();

    await summary(menu, "Courses").click();
    await menu.getByRole("link", { name: "Web and Mobile" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Web and Mobile");
    await expect(menu.getByRole("link", { name: "Web and Mobile" })).toBeHidden();
    await expect(page.getByText("₹11,999 less than the courses one by one")).toBeVisible();
  });

  test("the header stays, with a shadow after 100 px, and a new page starts at the top", async ({
    page,
  }) => {
    await page.goto("/courses/courseDetails/1");
    const header = page.getByRole("banner");
    await page.evaluate(() => scrollTo(0, 100));
    await expect(header).toHaveCSS("box-shadow", "none");
    await page.evaluate(() => scrollTo(0, 900));
    await expect(header).not.toHaveCSS("box-shadow", "none");
    await expect(menuOf(page)).toBeInViewport({ ratio: 1 });

    await page.getByRole("contentinfo").getByRole("link", { name: "Contact" }).click();
    await expect(page.getByRole("navigation", { name: "Breadcrumb" })).toHaveText("Home/Contact");
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    await expect(page.getByRole("main")).toBeFocused();
  });

  test("a slow page says that it is loading", async ({ page }) => {
    const held = [];
    await page.route(/courses\.data/, (route) => held.push(route));
    await page.goto("/contact");
    await page.getByRole("contentinfo").getByRole("link", { name: "Courses" }).click();
    await expect(page.getByText("Loading...")).toBeVisible();
    for (const route of held) await route.continue();
    await expect(page.getByText("Showing 2 of 20")).toBeVisible();
    await expect(page.getByText("Loading...")).toBeHidden();
  });

  test("the language switch keeps the page, and links then stay in that language", async ({
    page,
  }) => {
    await page.goto("/courses?q=python");
    await page.getByRole("banner").getByRole("link", { name: "हिन्दी" }).click();
    await expect(page).toHaveURL("/hi/courses?q=python");
    await hydrated(page);
    await page.getByRole("main").getByRole("link", { name: "पायथन इंटेंसिव" }).click();
    await expect(page).toHaveURL("/hi/courses/courseDetails/16");
    await expect(page.getByRole("main")).toContainText("16 हफ़्ते");

    const footer = page.getByRole("contentinfo");
    await summary(footer, "भाषा").click();
    await footer.getByRole("link", { name: "English" }).click();
    await expect(page).toHaveURL("/courses/courseDetails/16");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });

  test("someone who is logged in has Logout in place of Enquire now and Call now", async ({
    page,
    logInAs,
  }) => {
    const header = page.getByRole("banner");
    await logInAs("user");
    await page.goto("/courses");
    await expect(header.getByRole("link", { name: /Enquire now|Call now/ })).toHaveCount(0);
    await header.getByRole("button", { name: "Logout" }).click();
    await expect(page).toHaveURL("/login");
    await expect(header.getByRole("link", { name: "Call now" })).toHaveAttribute(
      "href",
      /^https:\/\/wa\.me\/91\d{10}\?text=/,
    );
  });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the drawer holds every menu, with Company, and closes on the next page", async ({
    page,
  }) => {
    await page.goto("/contact");
    await page.getByRole("button", { name: "Open menu" }).click();
    const menu = menuOf(page);
    await summary(menu, "Company").click();
    await expect(menu.getByRole("link", { name: "Become a Member" })).toBeVisible();
    await summary(menu, "Category").click();
    await summary(menu, "Design").click();
    await expectAccessible(page);
    await menu.getByRole("link", { name: "All in Design" }).click();
    await expect(page.getByText("Showing 1 of 1")).toBeVisible();
    await expect(menu).toBeHidden();
  });

  test("the search overlay lists titles as they are typed, and gives the focus back", async ({
    page,
  }) => {
    await page.goto("/contact");
    const opener = page.getByRole("link", { name: "Search courses" });
    await opener.click();
    const overlay = page.getByRole("dialog");
    await expect(overlay.getByRole("searchbox")).toBeFocused();
    await page.keyboard.type("REACT");
    await expect(overlay.getByRole("link")).toHaveText(["React JS", "React Native"]);
    await expectAccessible(page);
    await page.keyboard.type("or");
    await expect(overlay).toContainText("No courses found");
    await overlay.getByRole("button", { name: "Dismiss" }).click();
    await expect(opener).toBeFocused();
  });

  test("a missing page keeps the frame and leads home", async ({ page }) => {
    expect((await page.goto("/courses/courseDetails/404")).status()).toBe(404);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Oops! Page Not Found");
    await expect(page.getByRole("contentinfo")).toBeVisible();
    await page.getByRole("link", { name: "Back to Home" }).click();
    await expect(page).toHaveURL("/");
  });
});
