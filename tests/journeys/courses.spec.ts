import { expect, expectAccessible, readOnlyTest as test } from "../support/browser";

const titles = (page) => page.getByRole("main").getByRole("heading", { level: 3 });
const button = (page, name) => page.getByRole("main").getByRole("link", { name });

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "before scripts load", () => {
    test.use({ javaScriptEnabled });

    test("the list shows two, then four more, until none remain", async ({ page }) => {
      await page.goto("/Courses?category=development&language=hi");
      for (const shown of [2, 6, 10]) {
        await expect(page.getByText(`Showing ${shown} of 11`)).toBeVisible();
        await button(page, "Load More").click();
      }
      await expect(titles(page)).toHaveCount(11);
      await expect(button(page, "Load More")).toBeHidden();
      await expect(page.getByRole("checkbox", { name: "Hindi" })).toBeChecked();
    });

    test("search and filters live in the address", async ({ page }) => {
      await page.goto("/courses?show=10");
      await page.getByRole("searchbox").fill("ads");
      await page.getByRole("checkbox", { name: "Marketing" }).check();
      await page.getByRole("button", { name: "Filter Results" }).click();
      await expect(page).toHaveURL("/courses?q=ads&category=marketing");
      await expect(titles(page)).toHaveText(["Google Ads"]);

      await page.getByRole("searchbox").fill("100%");
      await page.keyboard.press("Enter");
      await expect(page.getByText("No courses found")).toBeVisible();
      await button(page, "Show everything").click();
      await expect(page.getByText("Showing 2 of 20")).toBeVisible();
      await expect(page.getByRole("searchbox")).toHaveValue("");
      await expect(page.getByRole("checkbox", { name: "Marketing" })).not.toBeChecked();
    });

    test("a course's tabs and its free lesson open", async ({ page }) => {
      await page.goto("/courses/courseDetails/1");
      const lesson = page.locator("details", { hasText: "Free preview" });
      await lesson.locator("summary").click();
      await expect(lesson.locator("pre")).toBeVisible();
      await page.getByRole("tab", { name: "FAQs" }).click();
      await expect(page.getByRole("tabpanel").locator("details")).toHaveCount(3);
    });
  });
}

test("the list follows what is typed and ticked, and the keyboard carries on from Load More", async ({
  page,
}) => {
  await page.goto("/courses");
  await page.getByRole("searchbox").pressSequentially("stack");
  await expect(page.getByText("Showing 2 of 5")).toBeVisible();
  await expect(page.getByRole("searchbox")).toBeFocused();
  await button(page, "Load More").press("Enter");
  await expect(button(page, "Full Stack with Python")).toBeFocused();
  await expect(page.getByRole("searchbox")).toHaveValue("stack");
  await page.getByRole("checkbox", { name: "Laws" }).check();
  await expect(page.getByText("No courses found")).toBeVisible();
});

test("a locked lesson offers the course, and leads to an enquiry about it", async ({ page }) => {
  await page.goto("/courses/courseDetails/1");
  await button(page, "Components, props and state").click();
  const premium = page.getByRole("dialog", { name: "Premium lesson" });
  await expect(premium).toContainText("₹44,999");
  await expectAccessible(page);
  await premium.getByRole("link", { name: "Enquire Now" }).click();
  await expect(page.getByRole("dialog")).toContainText("About: MERN Stack");
  await expect(page.getByLabel("Full Name")).toBeFocused();
});

test("tabs follow the arrow keys", async ({ page }) => {
  await page.goto("/courses/courseDetails/1");
  await page.getByRole("tab", { name: "Overview" }).press("ArrowLeft");
  await expect(page.getByRole("tab").last()).toBeFocused();
  await expect(page.getByRole("tab").last()).toHaveAttribute("aria-selected", "true");
});

test("a course is shared by its one address, and described to search engines in rupees", async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/COURSES/coursedetails/16?utm_source=x");
  const url = `${site.url}/courses/courseDetails/16`;
  await page.locator("summary", { hasText: "Share" }).first().click();
  await expect(button(page, "Facebook")).toHaveAttribute(
    "href",
    new RegExp(`u=${encodeURIComponent(url)}$`),
  );
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);

  const data = (await page.locator('[type="application/ld+json"]').allTextContents()).map((json) =>
    JSON.parse(json),
  );
  const course = data.find((entry) => entry["@type"] === "Course");
  expect(course).toMatchObject({
    name: "Python Intensive",
    url,
    offers: { price: 49999, priceCurrency: "INR" },
  });
  expect(course).not.toHaveProperty("aggregateRating");
});

test("a course that is coming soon says so, without a price", async ({ page }) => {
  await page.goto("/courses/courseDetails/19");
  await expect(page.getByRole("heading", { name: "Pending Course" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("₹15,999");
  await button(page, "Tell me when it opens").click();
  await expect(page.getByRole("dialog")).toContainText("About: Finance and Accounting");
});
