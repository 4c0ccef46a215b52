import { desktop, expect, expectAccessible, phone, readOnlyTest, test } from "../support/browser";
import { editContent } from "../support/edit-content";

const cardOf = (page, title) =>
  page.getByRole("article").filter({ has: page.getByRole("heading", { name: title }) });
const figureOf = (page, label) => page.locator("main dl > div").filter({ hasText: label });
const testimonialOf = (page, name) => page.getByRole("figure").filter({ hasText: name });
const saidIn = (testimonial) => testimonial.locator("blockquote p:visible");

readOnlyTest.describe("about", () => {
  readOnlyTest.use(desktop);

  readOnlyTest("leads to the founder, the team and signing up", async ({ page }) => {
    await page.goto("/about");
    for (const name of ["Our Mission", "Our Vision"]) {
      await expect(page.getByRole("heading", { name })).toContainText("Sample");
    }
    await expect(page.getByRole("link", { name: "Join Team" })).toHaveAttribute("href", "/signup");
    await page.getByRole("link", { name: "Meet our founder" }).click();
    await expect(page).toHaveURL("/founder");
    await page.goBack();
    await page.getByRole("link", { name: "See the whole team" }).click();
    await expect(page).toHaveURL("/teammember");
  });

  readOnlyTest("a long testimonial is cut at 80 characters and opens alone", async ({ page }) => {
    const cut = "We used to write Diwali orders in a notebook. Now customers choose a box and a p…";
    await page.goto("/about");
    const long = testimonialOf(page, "Mahesh Agrawal");
    await expect(saidIn(long)).toHaveText(cut);
    await long.getByText("Read More").click();
    await expect(saidIn(long)).toHaveText(/^We used to .* each morning\.$/);
    await expect(saidIn(testimonialOf(page, "Anjali Thomas"))).toHaveText(/…$/);
    await expect(long.getByText("Read Less")).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(saidIn(long)).toHaveText(cut);
    await expect(testimonialOf(page, "Vikram Tomar").getByText("Read More")).toHaveCount(0);
  });

  readOnlyTest("the team carousel shows 4, 3, 2 or 1 by width", async ({ page }) => {
    await page.goto("/about");
    const row = page.getByRole("region", { name: "Our Team" }).getByRole("list");
    const widthOf = async (element) => (await element.boundingBox()).width;
    const slidesAt = { 1024: 4, 1023: 3, 768: 3, 767: 2, 480: 2, 479: 1 };
    for (const [width, slides] of Object.entries(slidesAt)) {
      await page.setViewportSize({ width: Number(width), height: 800 });
      const shown = (await widthOf(row)) / (await widthOf(row.getByRole("listitem").first()));
      expect(shown, `at ${width} px`).toBeCloseTo(slides, 1);
    }
  });

  readOnlyTest("the team carousel moves by itself and by its buttons", async ({ page }) => {
    await page.goto("/about");
    const team = page.getByRole("region", { name: "Our Team" });
    const fifth = cardOf(page, "Imran Qureshi");
    await team.scrollIntoViewIfNeeded();
    await expect(fifth).toBeInViewport({ ratio: 0.9 });

    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.reload();
    await team.scrollIntoViewIfNeeded();
    await expect(fifth).not.toBeInViewport({ ratio: 0.1 });
    await team.getByRole("button", { name: "Next" }).click();
    await expect(fifth).toBeInViewport({ ratio: 0.9 });
  });
});

readOnlyTest.describe("before scripts load", () => {
  readOnlyTest.use({ ...phone, javaScriptEnabled: false });

  readOnlyTest("a Hindi testimonial is cut between letters, and opens", async ({ page }) => {
    await page.goto("/hi/about");
    const testimonial = testimonialOf(page, "महेश अग्रवाल");
    const cut = (await saidIn(testimonial).textContent()).replace(/…$/, "");
    await testimonial.getByText("और पढ़ें").click();
    const whole = await saidIn(testimonial).textContent();
    const letters = [...new Intl.Segmenter("hi").segment(whole)].map(({ segment }) => segment);
    expect(letters.length).toBeGreaterThan(80);
    expect(cut).toBe(letters.slice(0, 80).join("").trimEnd());
  });
});

readOnlyTest(
  "the founder has a profile and milestones, all marked as samples",
  async ({ page }) => {
    await page.goto("/founder");
    const main = page.getByRole("main");
    await expect(main.getByText("Founder & CEO")).toContainText("Sample");
    await expect(main.getByRole("list", { name: "Expertise" })).toContainText("Mentoring");
    for (const name of ["LinkedIn", "Twitter", "WhatsApp"]) {
      await expect(main.getByRole("link", { name })).toHaveAttribute("target", "_blank");
    }
    await expect(figureOf(page, "Sample").getByRole("definition")).toContainText([
      "50+",
      "8+",
      "500+",
      "20+",
    ]);
  },
);

readOnlyTest("the team has 13 members, and a profile opens in a new tab", async ({ page }) => {
  await page.goto("/teammember");
  await expect(page.getByRole("article").filter({ hasText: "Sample" })).toHaveCount(13);
  const profile = cardOf(page, "Shalini Joshi").getByRole("link");
  await expect(profile).toHaveAttribute("href", "https://example.com/profiles/shalini-joshi");
  await expect(profile).toHaveAttribute("target", "_blank");
  await expect(cardOf(page, "Sourav Ghosh").getByRole("link")).toHaveCount(0);
});

readOnlyTest("the offering compares three courses and leads to each", async ({ page }) => {
  await page.goto("/offering");
  const offered = {
    "Python Intensive": ["₹49,999", "16 weeks", "Projects12", "4.8", "5,000+ studentsSample"],
    "Node.js Intensive": ["₹54,999", "18 weeks", "Projects15", "4.7", "4,500+ studentsSample"],
    "Java Intensive": ["₹59,999", "20 weeks", "Projects10", "4.9", "3,800+ studentsSample"],
  };
  for (const [title, facts] of Object.entries(offered)) {
    for (const fact of [...facts, "Beginner to Advanced"]) {
      await expect(cardOf(page, title)).toContainText(fact);
    }
  }
  await expect(figureOf(page, "Active Students")).toContainText("Sample150+");
  await expect(figureOf(page, "Total Courses")).toContainText("Total Courses 19");

  await page.getByRole("link", { name: "Enroll Now : Java Intensive" }).click();
  await expect(page).toHaveURL("/courses/courseDetails/18");
  await page.goBack();
  await page.getByRole("link", { name: "Explore Courses" }).click();
  await expect(page).toHaveURL("/courses");
});

readOnlyTest("certificates are in two sections, each with its course", async ({ page }) => {
  await page.goto("/certificate#professional");
  await expect(page.getByRole("heading", { name: "Professional Certifications" })).toBeInViewport();
  await expect(page.locator("#technical article")).toHaveCount(6);
  await expect(page.locator("#professional article")).toHaveCount(3);
  const laravel = cardOf(page, "PHP + Laravel Development");
  for (const fact of ["coming soon", "IssuerPathshala", "Completion time1 year", "Livewire"]) {
    await expect(laravel).toContainText(fact);
  }
  await laravel.getByRole("link").click();
  await expect(page).toHaveURL("/courses/courseDetails/4");
});

readOnlyTest("the community page offers only the NGO websites", async ({ page }) => {
  await page.goto("/kalkingo?category=gym");
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", /\/KalkiNgo$/);
  const websites = page.getByRole("listitem").filter({ hasText: "View the site" });
  await expect(websites).toContainText(["NGO", "NGO", "NGO"]);
  await expect(websites).toHaveCount(3);
  await websites.first().getByRole("link", { name: "Enquire Now" }).click();
  await expect(page.getByRole("dialog")).toContainText("Village development trust");
});

const paths = [
  ...["/about", "/founder", "/teammember", "/offering", "/certificate", "/KalkiNgo"],
  ...["/celebration", "/activities", "/adventure"],
];
const removals = {
  "every sample": { sample: [true], offerings: 3 },
  "every item": { sample: [true, false], offerings: 0 },
};

for (const [removed, { sample, offerings }] of Object.entries(removals)) {
  test(`the pages stand with ${removed} removed`, async ({ page, site }) => {
    await editContent(site, (db) =>
      db.deleteFrom("collectionItems").where("sample", "in", sample).execute(),
    );
    for (const path of paths) {
      expect((await page.goto(path)).status(), path).toBe(200);
      await expect(page.getByRole("heading", { level: 1 })).not.toBeEmpty();
      await expect(page.getByRole("main")).not.toContainText(/Sample|undefined/);
      await expectAccessible(page);
    }
    await expect(page.getByText("No pictures here yet")).toBeVisible();
    await page.goto("/offering");
    await expect(page.getByRole("link", { name: "Enroll Now" })).toHaveCount(offerings);
  });
}
