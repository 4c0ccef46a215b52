import { z } from "zod";
import { json } from "~/db/columns";
import { iconPattern, tintNames } from "~/lib/covers";
import { translated } from "~/lib/fields";
import type { Context } from "~/platform/operation";
import { translatedMarkdown } from "~/platform/rich-text";
import { readContentFile, readContentFolder } from "~/platform/shipped-files";
import { addPost } from "./add-post.server";

const tagFile = z.object({ slug: z.string(), name: translated() });

const postFile = z.object({
  title: translated(),
  summary: translated({ max: 500 }),
  body: translatedMarkdown,
  tags: z.array(z.string()),
  icon: z.string().regex(iconPattern),
  tint: z.enum(tintNames),
  status: z.enum(["draft", "published"]).default("published"),
  publishedAt: z.coerce.date(),
});

export async function loadStarterPosts(context: Context): Promise<void> {
  const tags = await readContentFile("post-tags.yaml", z.array(tagFile));
  const tagRows = tags.map(({ slug, name }) => ({ slug, name: json(name) }));
  await context.db.insertInto("tags").values(tagRows).execute();

  for (const post of await readContentFolder("posts", postFile)) await addPost(context, post);
}
