import { expect } from "vitest";
import { getPost } from "~/features/blog/get-post.server";
import { test } from "../../../../tests/support/editing";
import { getContent } from "../get-content.server";

const post = (en) => ({ title: { en }, summary: { en }, body: { en: "<p>Text.</p>" } });

test("a post's address follows its title until it is first published", async ({
  asAdmin,
  edit,
}) => {
  const { id } = await edit("posts", undefined, post("Untitled"));
  const pathAfter = async (title, status) => {
    await edit("posts", id, post(title), { status });
    return (await asAdmin(getContent, { kind: "posts", id })).item.publicPath;
  };
  expect(await pathAfter("Untitled")).toBe("/blogs/untitled");
  expect(await pathAfter("Learn C#", "published")).toBe("/blogs/learn-c-sharp");
  expect(await pathAfter("Learn Go", "draft")).toBe("/blogs/learn-c-sharp");
  expect(await pathAfter("Learn Go")).toBe("/blogs/learn-c-sharp");
});

test("a post shows with its tags once its time has come", async ({ run, edit }) => {
  const later = new Date(Date.now() + 3_600_000).toISOString();
  const scheduled = { ...post("Soon"), tagIds: ["3", "1"], publishedAt: later };
  const { id } = await edit("posts", undefined, scheduled, { status: "published" });
  await expect(run(getPost, { slug: "soon" })).rejects.toMatchObject({ status: 404 });

  await edit("posts", id, { publishedAt: "2026-03-31T09:00:00+05:30", tagIds: ["3"] });
  expect(await run(getPost, { slug: "soon" })).toMatchObject({
    publishedAt: new Date("2026-03-31T03:30:00Z"),
    tags: [{ slug: "careers" }],
  });
});
