import { html } from "hono/html";
import { z } from "zod";
import { companySettings } from "~/features/company/company-settings.server";
import { localisePath } from "~/lib/locale";
import { m } from "~/paraglide/messages.js";
import { query } from "~/platform/operation";
import { blogPath, feedPath, postPath } from "./paths";
import { selectPosts, toPost } from "./shown-posts.server";

/** The feed declares titles and summaries to be HTML, so plain text must be escaped. */
const asHtml = (text: string) => String(html`${text}`);

export const getFeed = query({
  name: "get-blog-feed",
  summary: "The twenty newest posts as an Atom document",
  access: "public",
  input: z.object({}),
  async run(_input, context) {
    const { db, locale, config, now } = context;
    const { Feed } = await import("feed");
    const url = (path: string) => config.publicUrl + localisePath(path, locale);
    const { name } = await companySettings.read(db);
    const rows = await selectPosts(context).limit(20).execute();
    const posts = rows.map((row) => toPost(row, locale));
    const changes = posts.map(({ changedAt }) => changedAt.getTime());

    const feed = new Feed({
      id: url(blogPath),
      link: url(blogPath),
      feed: url(feedPath),
      title: m.blog_feed_title({ name }),
      description: m.blog_lead(),
      author: { name },
      updated: changes.length > 0 ? new Date(Math.max(...changes)) : now,
      generator: false,
    });
    for (const post of posts) {
      feed.addItem({
        link: url(postPath(post.slug)),
        title: asHtml(post.title),
        description: asHtml(post.summary),
        // A reader shows the text away from this site, where a path alone leads nowhere.
        content: post.body.replace(/<a href="\/(?!\/)/g, `<a href="${config.publicUrl}/`),
        published: post.publishedAt,
        date: post.changedAt,
      });
    }
    return { xml: feed.atom1() };
  },
});
