import { StructuredData, useAbsoluteUrl } from "~/ui/page-meta";
import { useSiteFacts } from "~/ui/site-facts";
import type { Post } from "../get-post.server";
import { postPath } from "../paths";

export function PostStructuredData({ post }: { post: Post }) {
  const { name, origin } = useSiteFacts();
  const company = { "@type": "Organization", name, url: origin };
  return (
    <StructuredData
      data={{
        "@type": "BlogPosting",
        headline: post.title,
        description: post.summary,
        mainEntityOfPage: useAbsoluteUrl()(postPath(post.slug)),
        image: origin + (post.picture ?? post.cover),
        datePublished: post.publishedAt,
        dateModified: post.changedAt,
        keywords: post.tags.map((tag) => tag.name),
        author: company,
        publisher: company,
      }}
    />
  );
}
