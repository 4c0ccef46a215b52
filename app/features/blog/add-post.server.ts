import type { Insertable } from "kysely";
import { json } from "~/db/columns";
import type { Tables } from "~/db/tables";
import type { Translated } from "~/lib/locale";
import { freeSlug, slugOf } from "~/lib/slug";
import type { Context } from "~/platform/operation";

interface NewPost
  extends Pick<Insertable<Tables["posts"]>, "status" | "publishedAt" | "icon" | "tint"> {
  title: Translated;
  summary: Translated;
  /** Sanitised HTML. */
  body: Translated;
  /** Their slugs. */
  tags: string[];
}

/** Stores a post at an address of its own, and gives that slug. */
export async function addPost({ db }: Pick<Context, "db">, post: NewPost) {
  const { title, summary, body, tags, ...plain } = post;
  const wanted = slugOf(title.en, "post");
  const similar = await db
    .selectFrom("posts")
    .select("slug")
    .where("slug", "like", `${wanted}%`)
    .execute();
  const slug = freeSlug(wanted, new Set(similar.map((row) => row.slug)));

  const texts = { title: json(title), summary: json(summary), body: json(body) };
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
