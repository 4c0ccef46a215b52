import { expect, expectAccessible, readOnlyTest as test } from "./support/browser";
import { publicPages } from "./support/public-pages";

const widths = [320, 768, 1280];
const prefixes = { en: "", hi: "/hi" };
const localised = (path, prefix) => (prefix && path === "/" ? prefix : prefix + path);

/** Addresses that this worker has found to work; the frame's are on every page. */
const sound = new Set();

async function brokenLinks(page, request) {
  const targets = await page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "a[href], img[src], video[src], source[src], track[src], link[href]",
      ),
    ]
      .map((element) => new URL(element.href ?? element.src))
      .filter(({ origin }) => origin === location.origin)
      .map(({ pathname, search }) => pathname + search),
  );
  const broken = [];
  for (const target of new Set(targets)) {
    if (sound.has(target) || (await request.get(target)).ok()) sound.add(target);
    else broken.push(target);
  }
  return broken;
}

test.use({ reducedMotion: "reduce" });

for (const [locale, prefix] of Object.entries(prefixes)) {
  for (const { path, unlisted } of publicPages) {
    test(localised(path, prefix), { tag: "@every-page" }, async ({ page, request, site }) => {
      expect((await page.goto(localised(path, prefix))).status()).toBe(200);
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);

      for (const width of widths) {
        await page.setViewportSize({ width, height: 800 });
        const overflow = () =>
          page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
        await expect.poll(overflow, `sideways scroll at ${width} px`).toBeLessThanOrEqual(0);
        await expectAccessible(page);
      }
      expect(await brokenLinks(page, request)).toEqual([]);

      if (unlisted)
        return expect(page.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
      const valueIn = (selector, attribute) =>
        page.locator(`head ${selector}`).getAttribute(attribute);
      expect(await valueIn("link[rel=canonical]", "href")).toBe(site.url + localised(path, prefix));
      expect(await valueIn("link[hreflang=en]", "href")).toBe(site.url + path);
      expect(await valueIn("link[hreflang=hi]", "href")).toBe(site.url + localised(path, "/hi"));
      expect(await valueIn("meta[name=description]", "content")).toMatch(
        locale === "hi" ? /[क-ह]/ : /\w+ \w+/,
      );
      const picture = await request.get(await valueIn("meta[property='og:image']", "content"));
      expect(picture.headers()["content-type"]).toMatch(/^image\/(png|jpeg|webp)$/);
    });
  }
}

test("the list of pages has one of every kind in the sitemap, and all of those open", async ({
  request,
  site,
}) => {
  const sitemap = await (await request.get("/sitemap.xml")).text();
  const paths = sitemap
    .match(/(?<=<loc>)[^<]+/g)
    .map((url) => url.slice(site.url.length).replaceAll("&amp;", "&"));
  for (const path of paths) expect((await request.get(path)).status(), path).toBe(200);

  const kindOf = (path) => path.replace(/^(\/.+)\/[^/]+$/, "$1/*");
  const inSitemap = new Set(paths.filter((path) => !/^\/hi\b/.test(path)).map(kindOf));
  expect(inSitemap).toEqual(
    new Set(publicPages.filter(({ unlisted }) => !unlisted).map(({ path }) => kindOf(path))),
  );
});
