import { addPost } from "~/features/blog/load-starter-posts.server";

/** Adds published posts, older than the starter ones, and gives their slugs. */
export async function addPosts(db, posts) {
  const slugs = [];
  for (const { title, body = "<p>Text.</p>", ...rest } of posts) {
    const texts = { title: { en: title }, summary: { en: title }, body: { en: body } };
    const usual = { tags: [], icon: "lucide:store", tint: "green", status: "published" };
    const publishedAt = new Date("2025-01-01T00:00:00Z");
    const id = await addPost({ db }, { ...usual, publishedAt, ...texts, ...rest });
    const added = db.selectFrom("posts").select("slug").where("id", "=", id);
    slugs.push((await added.executeTakeFirstOrThrow()).slug);
  }
  return slugs;
}
