import { addPost } from "~/features/blog/add-post.server";

/** Adds published posts, older than the starter ones, and gives their slugs. */
export async function addPosts(db, posts) {
  const slugs = [];
  for (const { title, body = "<p>Text.</p>", ...rest } of posts) {
    const texts = { title: { en: title }, summary: { en: title }, body: { en: body } };
    const usual = { tags: [], icon: "lucide:store", tint: "green", status: "published" };
    const publishedAt = new Date("2025-01-01T00:00:00Z");
    slugs.push(await addPost({ db }, { ...usual, publishedAt, ...texts, ...rest }));
  }
  return slugs;
}
