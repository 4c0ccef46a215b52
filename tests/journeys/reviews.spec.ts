import { expect, expectAccessible, readOnlyTest, test } from "../support/browser";
import { editContent } from "../support/edit-content";
import { structuredData } from "../support/metadata";
import { addReviews } from "../support/reviews";

const figures = (page) => page.getByRole("navigation", { name: "Pages" }).getByRole("status");
const summary = (page) => page.getByRole("region", { name: "Rating summary" });

readOnlyTest(
  "the samples come eight a page, marked, with no rating made of them",
  async ({ page }) => {
    await page.goto("/feedbacks");
    await expect(figures(page)).toHaveText("Showing 1 to 8 of 22 reviews");
    await expect(page.getByRole("article").getByText("Sample", { exact: true })).toHaveCount(8);
    await expect(summary(page)).toHaveCount(0);

    await page.getByRole("link", { name: "Next" }).click();
    await expect(figures(page)).toHaveText("Showing 9 to 16 of 22 reviews");
    await page.getByRole("link", { name: "Next" }).click();
    await expect(figures(page)).toHaveText("Showing 17 to 22 of 22 reviews");
    await expect(page).toHaveURL("/feedbacks?page=3");
    await expect(page.getByRole("link", { name: "Next" })).toHaveCount(0);
  },
);

readOnlyTest(
  "the rating filter lives in the address and starts at the first page",
  async ({ page }) => {
    const filter = page.getByLabel("Filter by rating");
    await page.goto("/feedbacks?page=3");
    await filter.selectOption("5 stars");
    await expect(figures(page)).toHaveText("Showing 1 to 8 of 10 reviews");
    await expect(page.getByRole("img", { name: "Rated 5 out of 5" })).toHaveCount(8);

    await page.getByRole("link", { name: "Next" }).click();
    await expect(page).toHaveURL("/feedbacks?rating=5&page=2");
    await expect(figures(page)).toHaveText("Showing 9 to 10 of 10 reviews");
    await expect(filter).toHaveValue("5");

    await filter.selectOption("2 stars");
    await expect(figures(page)).toHaveText("Showing 1 to 1 of 1 review");
    await page.goBack();
    await expect(filter).toHaveValue("5");

    await filter.selectOption("1 star");
    await expect(page.getByText("No reviews match this choice")).toBeVisible();
    await page.getByRole("link", { name: "See all reviews" }).click();
    await expect(figures(page)).toHaveText("Showing 1 to 8 of 22 reviews");
    await expect(filter).toHaveValue("");
  },
);

readOnlyTest.describe("without scripts", () => {
  readOnlyTest.use({ javaScriptEnabled: false });

  readOnlyTest("the filter works, and stays in Hindi", async ({ page }) => {
    await page.goto("/hi/feedbacks");
    await page.getByLabel("रेटिंग चुनें").selectOption("3");
    await page.getByRole("button", { name: "दिखाएँ" }).click();
    await expect(page).toHaveURL("/hi/feedbacks?rating=3");
    await expect(page.getByRole("article")).toHaveCount(3);
  });
});

readOnlyTest("a shared link opens that review", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/feedbacks?page=3");
  const review = page.getByRole("article", { name: "Aditi Verma" });
  await review.getByText("Share").click();
  await review.getByRole("button", { name: "Copy link" }).click();
  await expect(review.getByText("Link copied")).toBeVisible();

  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page).toHaveTitle(/^Sample review by Aditi Verma/);
  await expect(page.getByRole("article")).toContainText("I came from B.Com");
  await expectAccessible(page);
});

readOnlyTest("programs get the reviews under the agreed names", async ({ request }) => {
  const response = await request.get("/backend/api/get-review?limit=1&offset=21");
  expect(response.headers()["x-total-count"]).toBe("22");
  expect(await response.json()).toEqual([
    {
      id: 1,
      name: "Aditi Verma",
      disc: expect.stringContaining("I came from B.Com"),
      rating: "5",
      img: null,
      time: "19:12",
      date: "2026-01-14",
      course: 1,
      sample: true,
    },
  ]);
  expect((await request.get("/backend/api/get-review?rating=6")).status()).toBe(422);
});

test("a course is rated, on its page and to search engines, by real reviews only", async ({
  page,
  site,
}) => {
  await page.goto("/courses/courseDetails/1");
  await expect(page.getByRole("tab")).toHaveText(["Overview", "Reviews", "FAQs"]);
  await page.getByRole("tab", { name: "Reviews" }).click();
  await expect(page.getByRole("tabpanel").getByRole("article")).toHaveCount(2);
  await expect(summary(page)).toHaveCount(0);
  expect(await structuredData(page, "Course")).not.toHaveProperty("aggregateRating");

  const text = "<b>Good</b> & useful";
  const real = [5, 5, 5, 5, 4, 4, 4, 4].map((rating) => ({ courseId: 1, rating, text }));
  await editContent(site, (db) => addReviews(db, [...real, { rating: 1 }]));
  await page.goto("/courses/courseDetails/1?tab=reviews");
  await expect(summary(page).getByRole("img", { name: "Rated 4.5 out of 5" })).toBeVisible();
  await expect(page.getByRole("article").first()).toContainText(text);
  expect((await structuredData(page, "Course")).aggregateRating).toMatchObject({
    ratingValue: 4.5,
    reviewCount: 8,
  });
  await expectAccessible(page);

  await page.getByRole("link", { name: "See all 10 reviews of this course" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Reviews of MERN Stack");
  await page.getByLabel("Filter by rating").selectOption("4");
  await expect(page).toHaveURL("/feedbacks?course=1&rating=4");
  await expect(summary(page)).toContainText("From 8 reviews");
  await page.goto("/feedbacks");
  await expect(summary(page)).toContainText("From 9 reviews");
});

test("without reviews, the pages say so", async ({ page, site }) => {
  await editContent(site, (db) => db.deleteFrom("reviews").execute());
  await page.goto("/feedbacks");
  await expect(page.getByText("No reviews yet")).toBeVisible();
  await expect(page.getByLabel("Filter by rating")).toHaveCount(0);
  await page.goto("/courses/courseDetails/1?tab=reviews");
  await expect(page.getByText("No reviews of this course yet")).toBeVisible();
});
