import type { InferResult } from "kysely";
import { coverUrl } from "~/lib/covers";
import { type Locale, translate } from "~/lib/locale";
import type { Context } from "~/platform/operation";

const wordsPerMinute = 200;

/** The posts that visitors may see: published, and with their time come. */
export function shownPosts({ db, now }: Context) {
  return db.selectFrom("posts").where("status", "=", "published").where("publishedAt", "<=", now);
}

/** Selects what `toPostCard` needs, the newest first. */
export function selectPosts(context: Context) {
  return shownPosts(context)
    .selectAll("posts")
    .orderBy("publishedAt", "desc")
    .orderBy("posts.id", "desc");
}

type Row = InferResult<ReturnType<typeof selectPosts>>[number];

export function toPostCard(row: Row, locale: Locale) {
  const { id, slug, publishedAt, picture, tint, icon } = row;
  const words =
    translate(row.body, locale)
      .replace(/<[^>]*>/g, " ")
      .match(/\S+/g)?.length ?? 0;
  return {
    slug,
    publishedAt,
    picture,
    cover: coverUrl({ tint, icon, seed: id }),
    title: translate(row.title, locale),
    summary: translate(row.summary, locale),
    minutes: Math.max(1, Math.round(words / wordsPerMinute)),
  };
}
export type PostCard = ReturnType<typeof toPostCard>;

/** To readers, edits made before a post came out are no change. */
export function lastChangeOf({ publishedAt, updatedAt }: Pick<Row, "publishedAt" | "updatedAt">) {
  return updatedAt > publishedAt ? updatedAt : publishedAt;
}

export function toPost(row: Row, locale: Locale) {
  return {
    ...toPostCard(row, locale),
    changedAt: lastChangeOf(row),
    body: translate(row.body, locale),
  };
}

/** The tags that shown posts have, or that one of them has. */
export async function tagsInUse(context: Context, postId?: number) {
  const uses = shownPosts(context)
    .innerJoin("postTags", "postTags.postId", "posts.id")
    .select("tagId");
  const tags = await context.db
    .selectFrom("tags")
    .selectAll()
    .where("id", "in", postId ? uses.where("posts.id", "=", postId) : uses)
    .orderBy("id")
    .execute();
  return tags.map(({ id, slug, name }) => ({ id, slug, name: translate(name, context.locale) }));
}
export type Tag = Awaited<ReturnType<typeof tagsInUse>>[number];
