import { z } from "zod";
import { notFound } from "~/lib/errors";
import { text } from "~/lib/fields";
import { storedSlug } from "~/lib/slug";
import { type Context, type OutputOf, query } from "~/platform/operation";
import { selectPosts, shownPosts, tagsInUse, toPost, toPostCard } from "./shown-posts.server";

export const getPost = query({
  name: "get-post",
  summary: "One blog post, with its tags and the posts most like it",
  access: "public",
  input: z.object({ slug: text() }),
  async run({ slug }, context) {
    const row = await selectPosts(context)
      .where("slug", "=", storedSlug(slug))
      .executeTakeFirstOrThrow(notFound);
    return {
      ...toPost(row, context.locale),
      tags: await tagsInUse(context, row.id),
      related: await relatedTo(context, row.id),
    };
  },
});

export type Post = OutputOf<typeof getPost>;

/** Those that share the most tags with it, and among equals the newest. */
async function relatedTo(context: Context, id: number) {
  const rows = await shownPosts(context)
    .innerJoin("postTags as theirs", "theirs.postId", "posts.id")
    .innerJoin("postTags as ours", "ours.tagId", "theirs.tagId")
    .selectAll("posts")
    .where("ours.postId", "=", id)
    .where("posts.id", "!=", id)
    .groupBy("posts.id")
    .orderBy(({ fn }) => fn.countAll(), "desc")
    .orderBy("publishedAt", "desc")
    .limit(3)
    .execute();
  return rows.map((row) => toPostCard(row, context.locale));
}
