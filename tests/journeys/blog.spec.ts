import { expect, readOnlyTest, test } from "../support/browser";
import { editContent } from "../support/edit-content";
import { readXml, structuredData } from "../support/metadata";
import { addPosts } from "../support/posts";

const heading = (page) => page.getByRole("heading", { level: 1 });

async function readFeed(page) {
  const href = await page.locator('head link[type="application/atom+xml"]').getAttribute("href");
  const response = await page.request.get(href);
  expect(response.headers()["content-type"]).toContain("application/atom+xml");
  return readXml(page, await response.text(), "entry");
}

readOnlyTest(
  "a reader goes from a tag to a post, shares it and reads on",
  async ({ page, site }) => {
    const title = "A first portfolio that gets read";
    const address = `${site.url}/blogs/a-first-portfolio-that-gets-read`;
    await page.goto("/blogs");
    await page.getByRole("link", { name: "Careers" }).click();
    await expect(page).toHaveURL("/blogs?tag=careers");
    await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toHaveText([title]);

    await page.getByRole("link", { name: title }).click();
    await expect(heading(page)).toHaveText(title);
    await expect(page.getByText("12 December 2026 · 2 min read")).toBeVisible();
    expect(await structuredData(page, "BlogPosting")).toMatchObject({
      headline: title,
      mainEntityOfPage: address,
      datePublished: "2026-12-12T04:30:00.000Z",
    });
    await page.getByText("Share", { exact: true }).click();
    const whatsapp = page.getByRole("main").getByRole("link", { name: "WhatsApp" });
    expect(decodeURIComponent(await whatsapp.getAttribute("href"))).toContain(address);

    await page.getByRole("region", { name: "Read next" }).getByRole("link").first().click();
    await expect(heading(page)).toContainText("MERN, Python or Laravel");
    await page.getByRole("link", { name: "Web development", exact: true }).click();
    await expect(page.getByText("Showing 1 to 2 of 2 posts")).toBeVisible();
  },
);

readOnlyTest("the Hindi pages link to a Hindi feed", async ({ page, site }) => {
  await page.goto("/hi/blogs");
  await expect(page.getByRole("link", { name: "फ़ीड से जुड़ें" })).toHaveAttribute(
    "href",
    "/hi/blogs/feed.xml",
  );
  const entries = await readFeed(page);
  expect(entries).toHaveLength(3);
  expect(entries[0]).toMatchObject({
    title: "अपनी दुकान को Google पर कैसे लाएँ",
    links: { own: `${site.url}/hi/blogs/get-your-shop-found-on-google` },
  });
});

readOnlyTest("an unknown post, tag or page is not found", async ({ request }) => {
  for (const path of ["/blogs/nothing", "/blogs?tag=nothing", "/blogs?page=2"]) {
    expect((await request.get(path)).status(), path).toBe(404);
  }
});

test("a long blog is paged, and any title works in the page and the feed", async ({
  page,
  site,
}) => {
  const awkward = "<b>Q&A</b> ]]> ]]>";
  const titles = ["वेब विकास", "वेब विकास", "C++", "C#", awkward, "Six", "Seven", "Eight"];
  const body = '<p><a href="/courses">Courses</a></p>';
  await editContent(site, (db) =>
    addPosts(
      db,
      titles.map((title) => ({ title, body })),
    ),
  );

  await page.goto("/blogs");
  await expect(page.getByRole("link", { name: awkward })).toBeVisible();
  await page.getByRole("link", { name: "Next" }).click();
  await expect(page.getByText("Showing 10 to 11 of 11 posts")).toBeVisible();
  await page.getByRole("link", { name: "वेब विकास" }).first().click();
  await expect(page).toHaveURL(encodeURI("/blogs/वेब-विकास-2"));
  await page.reload();
  await expect(heading(page)).toHaveText("वेब विकास");

  const entries = await readFeed(page);
  expect(entries).toContainEqual(
    expect.objectContaining({
      title: "&lt;b&gt;Q&amp;A&lt;/b&gt; ]]&gt; ]]&gt;",
      content: `<p><a href="${site.url}/courses">Courses</a></p>`,
    }),
  );
  for (const { links } of entries) expect((await page.request.get(links.own)).status()).toBe(200);
});

test("an empty blog says so, and still has a feed", async ({ page, site }) => {
  await editContent(site, (db) => db.deleteFrom("posts").execute());
  await page.goto("/blogs");
  await expect(page.getByText("No posts yet")).toBeVisible();
  expect(await readFeed(page)).toEqual([]);
});
