import { desktop, expect, phone, readOnlyTest as test } from "../support/browser";

test.use(desktop);

async function reach(page, name) {
  const carousel = page.getByRole("region", { name });
  await carousel.scrollIntoViewIfNeeded();
  await expect(carousel.getByRole("button", { name: "Next" })).toBeVisible();
  return carousel;
}

/** The places in the list of the slides that mostly show, from left to right. */
const showing = (carousel) =>
  carousel.locator("ul").evaluate((list) => {
    const frame = list.parentElement.getBoundingClientRect();
    return [...list.children]
      .map((slide, place) => ({ place, box: slide.getBoundingClientRect() }))
      .map(({ place, box }) => ({ place, middle: box.left + box.width / 2 }))
      .filter(({ middle }) => middle > frame.left && middle < frame.right)
      .sort((a, b) => a.middle - b.middle)
      .map(({ place }) => place);
  });

test("the buttons go round without end, the partners from right to left", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/");
  const partners = await reach(page, "Trusted Partners");
  await partners.getByRole("button", { name: "Next" }).click();
  await expect.poll(() => showing(partners)).toEqual([3, 2, 1]);
  const works = await reach(page, "Our Works");
  await works.getByRole("button", { name: "Previous" }).click();
  await expect.poll(() => showing(works)).toEqual([7, 0, 1]);

  for (const [width, counts] of [
    [1024, [3, 2]],
    [768, [2, 2]],
    [480, [1, 1]],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    const count = async () => [(await showing(partners)).length, (await showing(works)).length];
    await expect.poll(count).toEqual(counts);
  }
});

test("the partners play, but not under the pointer, in focus or when paused", async ({ page }) => {
  await page.clock.install();
  await page.goto("/");
  const partners = await reach(page, "Trusted Partners");
  async function isPlaying() {
    await page.clock.runFor(1500);
    const before = await showing(partners);
    await page.clock.runFor(4000);
    return String(await showing(partners)) !== String(before);
  }
  expect(await isPlaying()).toBe(true);
  await partners.getByText("Wealth Management").hover();
  expect(await isPlaying()).toBe(false);
  await page.mouse.move(0, 0);
  await partners.getByRole("link").first().focus();
  expect(await isPlaying()).toBe(false);
  await partners.getByRole("button", { name: /^Pause/ }).click();
  expect(await isPlaying()).toBe(false);
  await partners.getByRole("button", { name: /^Play/ }).click();
  expect(await isPlaying()).toBe(true);
});

test("a work is named on hover and focus, and a broken picture falls back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.route("**/works/01.svg", (route) => route.fulfill({ status: 404 }));
  await page.goto("/");
  const works = await reach(page, "Our Works");
  const first = works.getByRole("link").first();
  await expect(first.locator("img")).toHaveAttribute("src", /^\/covers\//);
  await expect(first).toHaveAttribute("target", "_blank");

  await expect(works.getByText("Kesar Kunj")).toHaveCSS("opacity", "0");
  await first.hover();
  await expect(works.getByText("Kesar Kunj")).toHaveCSS("opacity", "1");
  await first.focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("Tab");
  await expect(works.locator(":focus .on-deep")).toHaveCSS("opacity", "1");
  await expect.poll(() => showing(works)).toContain(5);
});

test.describe("on a touch screen", () => {
  test.use({ ...phone, hasTouch: true, isMobile: true });

  test("names and View More always show", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByText("Kesar Kunj")).toHaveCSS("opacity", "1");
    await expect(page.getByText("View More").first()).toHaveCSS("opacity", "1");
  });
});
