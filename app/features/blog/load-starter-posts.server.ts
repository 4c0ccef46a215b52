import { z } from "zod";
import { iconPattern, tintNames } from "~/lib/covers";
import { translated } from "~/lib/fields";
import { addItem } from "~/platform/editing/add-item";
import type { Context } from "~/platform/operation";
import { translatedMarkdown } from "~/platform/rich-text";
import { readContentFile, readContentFolder } from "~/platform/shipped-files";
import { posts, tags } from "./posts.editable.server";

const tagFile = z.object({ name: translated() });

const postFile = z.object({
  title: translated(),
  summary: translated({ max: 500 }),
  body: translatedMarkdown,
  /** The slugs of their English names. */
  tags: z.array(z.string()),
  icon: z.string().regex(iconPattern),
  tint: z.enum(tintNames),
  status: z.enum(["draft", "published"]).default("published"),
  publishedAt: z.coerce.date(),
});

export async function loadStarterPosts(context: Context): Promise<void> {
  for (const tag of await readContentFile("post-tags.yaml", z.array(tagFile))) {
    await addItem(context, tags, tag);
  }
  for (const post of await readContentFolder("posts", postFile)) await addPost(context, post);
}

/** Stores a post as its file gives it, and gives its id. */
export async function addPost(context: Context, post: z.output<typeof postFile>) {
  const known = await context.db.selectFrom("tags").select(["id", "slug"]).execute();
  const tagIds = post.tags.map((wanted) => {
    const tag = known.find(({ slug }) => slug === wanted);
    if (!tag) throw new Error(`No tag has the slug ${wanted}`);
    return tag.id;
  });
  const asWritten = { ...context, now: post.publishedAt };
  return addItem(asWritten, posts, { ...post, tagIds }, { status: post.status });
}
