import { z } from "zod";
import { json } from "~/db/columns";
import { translated } from "~/lib/fields";
import type { Context } from "~/platform/operation";
import { readContentFile, readContentFolder } from "~/platform/shipped-files";
import { addPost, newPost } from "./add-post.server";

const tagFile = z.object({ slug: z.string(), name: translated() });

export async function loadStarterPosts(context: Context): Promise<void> {
  const tags = await readContentFile("post-tags.yaml", z.array(tagFile));
  const tagRows = tags.map(({ slug, name }) => ({ slug, name: json(name) }));
  await context.db.insertInto("tags").values(tagRows).execute();

  for (const post of await readContentFolder("posts", newPost)) await addPost(context, post);
}
