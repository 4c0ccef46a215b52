import { desktop, expect, expectAccessible, phone, readOnlyTest as test } from "../support/browser";

test.use(desktop);

const tab = (page, name) => page.getByRole("tab", { name, exact: true });
const popular = (page) => page.locator("#popular");
const cards = (page) => page.locator("#category");

/** Time then passes only when the test says so. */
async function openWithTimeStopped(page) {
  await page.clock.install();
  await page.goto("/");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
}

/** Every text that the headline shows, in order, over the next so many milliseconds. */
async function watchHeadline(page, milliseconds) {
  const shown = new Set();
  for (let passed = 0; passed < milliseconds; passed += 50) {
    await page.clock.runFor(50);
    shown.add(await page.locator("h1").innerText());
  }
  return [...shown];
}

test("the headline types its three phrases, moves nothing, and can be paused", async ({ page }) => {
  await page.setViewportSize(phone.viewport);
  await openWithTimeStopped(page);
  const headline = page.locator("h1");
  const box = await headline.boundingBox();
  const phrases = ["Learn Full Stack Development", "Build Real World Projects"];
  for (const text of ["Learn Fu", ...phrases, "Master Class in Web Development", "Master"]) {
    while ((await headline.innerText()) !== text) await page.clock.runFor(50);
    expect(await headline.boundingBox()).toEqual(box);
  }
  await page.getByRole("button", { name: "Pause: Headline" }).click();
  expect(await watchHeadline(page, 2500)).toEqual(["Master Class in Web Development"]);
  await page.getByRole("button", { name: "Play: Headline" }).click();
  expect(await watchHeadline(page, 2500)).toContain("Learn");
});

test("the counters count up to the site's figures, with samples marked", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await openWithTimeStopped(page);
  const students = page.locator("dt:text('Online students') + dd");
  await students.scrollIntoViewIfNeeded();
  const running = students.locator("[aria-hidden]");
  await expect(async () => {
    await page.clock.runFor(100);
    expect(Number(await running.innerText({ timeout: 200 }))).toBeLessThan(400);
  }).toPass();
  await page.clock.runFor(2000);
  await expect(students).toHaveText(/^40\dSample$/);
  await expect(page.locator("dt:text('Online courses') + dd")).toHaveText("19");
});

test("under reduced motion nothing moves by itself", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openWithTimeStopped(page);
  expect(await watchHeadline(page, 2500)).toEqual(["Master Class in Web Development"]);
  await expect(page.getByRole("button", { name: /^Pause/ })).toHaveCount(0);
  await expect(page.locator(".staggered > li").last()).toHaveCSS("opacity", "1");
});

test("the search lists matching courses as one types", async ({ page }) => {
  await page.goto("/");
  const search = page.getByRole("searchbox", { name: "Find your course" });
  await search.fill("knitting");
  await expect(page.getByText("No courses found")).toBeVisible();
  await search.fill("LARAV");
  await page.getByRole("main").getByRole("link", { name: "Full Stack with Laravel" }).click();
  await expect(page).toHaveURL("/courses/courseDetails/4");
});

test("the video is fetched on a click, with captions in the page's language", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("/hi");
  expect(fetched.filter((url) => /\.mp4|carousel-engine/.test(url))).toEqual([]);
  await page.getByRole("link", { name: "चलाएँ: परिचय वीडियो" }).click();
  const state = () =>
    page.locator("video").evaluate((video) => ({
      isPlaying: video.currentTime > 0,
      captions: [...video.textTracks]
        .filter(({ mode, cues }) => mode === "showing" && cues.length > 0)
        .map(({ language }) => language),
    }));
  await expect.poll(state).toEqual({ isPlaying: true, captions: ["hi"] });
});

test("popular tabs start at their first subtab, and Finance has no actions", async ({ page }) => {
  await page.goto("/");
  const title = popular(page).getByRole("heading");
  await tab(page, "Laravel").click();
  await expect(title).toHaveText("Full Stack with Laravel");
  await tab(page, "Digital Marketing").click();
  await expect(tab(page, "SEO")).toHaveAttribute("aria-selected", "true");
  await tab(page, "Full Stack Development").click();
  await expect(title).toHaveText("Full Stack with Python");
  await expect(popular(page).getByRole("img", { name: /4\.5/ })).toBeVisible();
  await expect(popular(page).getByText("Sample"), "the rating and the tutor").toHaveCount(2);

  await page.keyboard.press("End");
  await expect(popular(page).getByText("Coming soon")).toBeVisible();
  await expect(popular(page).getByRole("link")).toHaveCount(0);
});

test("a popular course has a preview, an enquiry and a chat", async ({ page }) => {
  await page.goto("/");
  await tab(page, "MERN Stack").click();
  const preview = page.getByRole("link", { name: "Watch preview" });
  await preview.click();
  await expect(page.getByRole("dialog", { name: "MERN Stack" }).locator("video")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.locator("video")).toHaveCount(0);
  await expect(preview).toBeFocused();

  const chat = popular(page).getByRole("link", { name: "Chat Now" });
  await expect(chat).toHaveAttribute("href", /^https:\/\/wa\.me\/.*MERN%20Stack/);
  await popular(page).getByRole("link", { name: "Enquire Now" }).click();
  await expect(page.getByRole("dialog", { name: "REGISTER" })).toContainText("MERN Stack");
});

test("a category shows three cards in turn, or says that it has none", async ({ page }) => {
  await page.goto("/");
  await tab(page, "Marketing").click();
  await expect(cards(page).getByRole("heading")).toHaveCount(3);
  const third = cards(page).locator(".staggered > li").last();
  await expect(third).toHaveCSS("animation-delay", "0.2s");
  await expect(third).toHaveCSS("animation-duration", "0.5s");
  await third.getByRole("link", { name: "Enquire Now" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();

  await cards(page).getByRole("tab", { name: "Finance" }).click();
  await expect(cards(page)).toContainText("No Courses Available");
  await page.getByRole("link", { name: "Enroll Now" }).click();
  await expect(page).toHaveURL("/courses/courseDetails/16");
});

test("one question is open at a time, the first to begin with", async ({ page }) => {
  await page.goto("/");
  const open = page.getByRole("main").locator("details[open] summary");
  await expect(open).toHaveText(["Which courses do you offer?"]);
  await page.getByText("How long does a course take?").click();
  await expect(open).toHaveText(["How long does a course take?"]);
  await open.click();
  await expect(open).toHaveCount(0);
});

test("Get in Touch animates in when it is reached, and each link leads on", async ({ page }) => {
  await page.goto("/");
  const section = page.locator(".scroll-animation", { hasText: "Get in Touch" });
  await expect(section).not.toHaveClass(/animate-in/);
  await section.scrollIntoViewIfNeeded();
  await expect(section).toHaveClass(/animate-in/);
  await expect(section.getByRole("listitem").last()).toHaveCSS("animation-delay", "0.45s");
  expect(await section.getByRole("link").evaluateAll((all) => all.map((a) => a.href))).toEqual([
    "mailto:support@example.com",
    expect.stringMatching(/^https:\/\/wa\.me\/910000000000\?text=.*video%20call/),
    "tel:+910000000000",
    "mailto:services@example.com",
    "mailto:hr@example.com",
  ]);

  for (const [name, path] of Object.entries({
    "Get Started Now": "/becamemember",
    "Join now": "/signup",
    "View All Courses": "/courses",
    Celebration: "/celebration",
    Activities: "/activities",
    Adventure: "/adventure",
  })) {
    await expect(page.getByRole("main").getByRole("link", { name })).toHaveAttribute("href", path);
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("everything shows, and the tabs still work", async ({ page }) => {
    await page.goto("/");
    await expect(page.locator("h1")).toHaveText("Master Class in Web Development");
    await expect(page.getByRole("main")).toContainText("15K+ studentsSample");
    await expect(page.locator(".staggered > li").last()).toHaveCSS("opacity", "1");
    await tab(page, "Digital Marketing").click();
    await tab(page, "Google Ads").click();
    await expect(popular(page).getByRole("heading")).toHaveText(/Google Ads/);
  });

  test("search engines get a title, keywords and no sample contact", async ({ page, site }) => {
    await page.goto("/");
    await expect(page).toHaveTitle("Learn Full Stack Development – Get Job Ready!");
    await expect(page.locator("meta[name=keywords]")).toHaveAttribute("content", /MERN/);
    expect(JSON.parse(await page.locator("[type='application/ld+json']").textContent())).toEqual({
      "@context": "https://schema.org",
      "@type": "Organization",
      name: "Pathshala",
      description: expect.any(String),
      url: `${site.url}/`,
    });
  });
});
