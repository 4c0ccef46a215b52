import { expect, readOnlyTest, test } from "../support/browser";
import { editContent } from "../support/edit-content";
import { readXml } from "../support/metadata";

async function readSitemap(page) {
  const robots = await (await page.request.get("/robots.txt")).text();
  const [, address] = robots.match(/^Sitemap: (.+)$/m);
  return readXml(page, await (await page.request.get(address)).text(), "url");
}

readOnlyTest(
  "each address in the sitemap is a canonical page whose twin names it too",
  async ({ page, site }) => {
    const entries = await readSitemap(page);
    const byAddress = new Map(entries.map((entry) => [entry.loc, entry]));
    expect(byAddress.size).toBe(entries.length);
    for (const path of [
      "/",
      "/hi",
      "/hi/term&Condition",
      "/courses/packages/1",
      "/certificate",
      "/products/productdetails/1",
      "/templates/TemplatesDetail/1",
    ]) {
      expect([...byAddress.keys()]).toContain(site.url + path);
    }
    expect(byAddress.get(`${site.url}/blogs/get-your-shop-found-on-google`).lastmod).toBe(
      "2026-12-21T04:30:00.000Z",
    );

    for (const { loc, links } of entries) {
      expect([links.en, links.hi]).toContain(loc);
      for (const twin of Object.values(links)) expect(byAddress.get(twin).links).toEqual(links);
      const html = await (await page.request.get(loc)).text();
      expect(html, loc).toContain(`<link rel="canonical" href="${loc.replaceAll("&", "&amp;")}"`);
      expect(html, loc).not.toContain('content="noindex"');
    }
  },
);

test("the sitemap is cached until an item is hidden", async ({ page, site }) => {
  const addresses = async () => (await readSitemap(page)).map(({ loc }) => loc);
  const course = `${site.url}/courses/courseDetails/1`;
  expect(await addresses()).toContain(course);
  expect((await page.request.get("/sitemap.xml")).headers()["x-cache"]).toBe("hit");

  await editContent(site, (db) =>
    db.updateTable("courses").set({ status: "draft" }).where("id", "=", 1).execute(),
  );
  expect(await addresses()).not.toContain(course);
});
