import { Link } from "react-router";
import { browsePosts } from "~/features/blog/browse-posts.server";
import { FeedLink } from "~/features/blog/components/feed-link";
import { PostGrid } from "~/features/blog/components/post-grid";
import { TagLinks } from "~/features/blog/components/tag-links";
import { blogPath, postListPath } from "~/features/blog/paths";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { EmptyState } from "~/ui/empty-state";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { Pagination } from "~/ui/table/pagination";
import type { Route } from "./+types/blog";

export async function loader(args: Route.LoaderArgs) {
  return { posts: await load(args, browsePosts) };
}

export default function Blog({ loaderData: { posts } }: Route.ComponentProps) {
  const { rows, tag, tags, number } = posts;
  const title = tag ? m.blog_tagged(tag) : m.nav_blog();
  return (
    <>
      <PageMeta title={title} description={m.blog_lead()} path={postListPath(tag?.slug, number)} />
      <PageBanner
        title={title}
        lead={m.blog_lead()}
        trail={tag && [{ label: m.nav_blog(), to: blogPath }]}
        crumb={tag?.name}
      />
      <div className="page py-6 sm:py-10">
        <div className="mb-5 flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
          {tags.length > 0 && (
            <TagLinks tags={[{ name: m.blog_all_posts() }, ...tags]} current={tag?.slug} />
          )}
          <FeedLink />
        </div>
        {rows.length > 0 ? (
          <>
            <PostGrid posts={rows} />
            <Pagination page={posts} describe={m.blog_showing} />
          </>
        ) : (
          <EmptyState title={m.blog_none()} icon="lucide:newspaper">
            <Link to="/courses" className="link">
              {m.blog_see_courses()}
            </Link>
          </EmptyState>
        )}
      </div>
    </>
  );
}
