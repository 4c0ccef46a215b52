import { z } from "zod";
import { json } from "~/db/columns";
import { iconPattern, tintNames } from "~/lib/covers";
import { translated } from "~/lib/fields";
import type { Translated } from "~/lib/locale";
import { freeSlug, slugOf } from "~/lib/slug";
import type { Context } from "~/platform/operation";
import { translatedMarkdown } from "~/platform/rich-text";

export const newPost = z.object({
  title: translated(),
  summary: translated({ max: 500 }),
  body: translatedMarkdown,
  /** Their slugs. */
  tags: z.array(z.string()),
  icon: z.string().regex(iconPattern),
  tint: z.enum(tintNames),
  status: z.enum(["draft", "published"]).default("published"),
  publishedAt: z.coerce.date(),
});

/** Stores a post at an address of its own, and gives that slug. */
export async function addPost({ db }: Pick<Context, "db">, post: z.output<typeof newPost>) {
  const { title, summary, body, tags, ...plain } = post;
  const wanted = slugOf(title.en, "post");
  const similar = await db
    .selectFrom("posts")
    .select("slug")
    .where("slug", "like", `${wanted}%`)
    .execute();
  const slug = freeSlug(wanted, new Set(similar.map((row) => row.slug)));

  const texts = { title: json(title), summary: json(summary), body: json<Translated>(body) };
  const { id } = await db
    .insertInto("posts")
    .values({ ...plain, ...texts, slug, updatedAt: post.publishedAt })
    .returning("id")
    .executeTakeFirstOrThrow();
  for (const tag of tags) {
    const tagId = db.selectFrom("tags").select("id").where("slug", "=", tag);
    await db.insertInto("postTags").values({ postId: id, tagId }).execute();
  }
  return slug;
}
