import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { notFound } from "~/lib/errors";
import { optional, text } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { storedSlug } from "~/lib/slug";
import { query } from "~/platform/operation";
import { selectPosts, tagsInUse, toPostCard } from "./shown-posts.server";

const postsPerPage = 9;

export const browsePosts = query({
  name: "browse-posts",
  summary: "One page of the blog, or of one of its tags",
  access: "public",
  input: z.object({ tag: optional(text()), page: pageFields.page }),
  async run(input, context) {
    const tags = await tagsInUse(context);
    const tag = tags.find(({ slug }) => slug === storedSlug(input.tag ?? ""));
    if (input.tag && !tag) throw notFound();

    let matches = selectPosts(context);
    if (tag) {
      const tagged = context.db.selectFrom("postTags").select("postId").where("tagId", "=", tag.id);
      matches = matches.where("id", "in", tagged);
    }
    const page = await fetchPage(matches, sliceOfPage(input.page, postsPerPage));
    if (page.rows.length === 0 && input.page > 1) throw notFound();

    const rows = page.rows.map((row) => toPostCard(row, context.locale));
    return { ...page, rows, number: input.page, tag, tags };
  },
});
