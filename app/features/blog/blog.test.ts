import { expect } from "vitest";
import { listContentPages } from "~/workflows/list-content-pages.server";
import { test } from "../../../tests/support/operations";
import { addPosts } from "../../../tests/support/posts";
import { browsePosts } from "./browse-posts.server";
import { getFeed } from "./get-feed.server";
import { getPost } from "./get-post.server";

test("posts with the same or similar titles each have an address that finds them", async ({
  run,
  db,
}) => {
  const titles = ["वेब विकास", "वेब विकास", "C++", "C#", "?"];
  const slugs = await addPosts(
    db,
    titles.map((title) => ({ title })),
  );
  expect(slugs).toEqual(["वेब-विकास", "वेब-विकास-2", "c-plus-plus", "c-sharp", "post"]);
  for (const [index, slug] of slugs.entries()) {
    expect(await run(getPost, { slug: slug.toUpperCase() })).toMatchObject({
      slug,
      title: titles[index],
    });
  }
});

test("a draft, and a post whose time has not come, show nowhere", async ({ run, db }) => {
  await db.insertInto("tags").values({ slug: "secret", name: '{"en":"Secret"}' }).execute();
  const tags = ["secret", "getting-started"];
  const slugs = await addPosts(db, [
    { title: "Secret draft", tags, status: "draft" },
    { title: "Secret until later", tags, publishedAt: new Date(Date.now() + 3_600_000) },
  ]);
  for (const slug of slugs) {
    await expect(run(getPost, { slug })).rejects.toMatchObject({ code: "not_found" });
  }
  const shown = [
    await run(browsePosts),
    await run(getPost, { slug: "a-first-portfolio-that-gets-read" }),
    await run(getFeed),
    await run(listContentPages),
  ];
  expect(JSON.stringify(shown)).not.toMatch(/secret/i);
});

test("related posts share a tag, and those that share more come first", async ({ run, db }) => {
  const [slug] = await addPosts(db, [
    { title: "Mine", tags: ["careers", "web-development"] },
    { title: "Unrelated", tags: ["small-business"] },
  ]);
  expect((await run(getPost, { slug })).related.map(({ title }) => title)).toEqual([
    "A first portfolio that gets read",
    "MERN, Python or Laravel: which should you learn first?",
  ]);
});

test("reading time counts words, not markup, and English stands in for Hindi", async ({
  run,
  db,
}) => {
  const body = '<p><a href="/courses">word</a></p> '.repeat(1000);
  const [slug] = await addPosts(db, [{ title: "Long", body }]);
  expect(await run(getPost, { slug }, { locale: "hi" })).toMatchObject({
    title: "Long",
    minutes: 5,
  });
});
