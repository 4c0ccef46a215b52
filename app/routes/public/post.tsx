import { FeedLink } from "~/features/blog/components/feed-link";
import { PostDateline, PostGrid } from "~/features/blog/components/post-grid";
import { PostStructuredData } from "~/features/blog/components/post-structured-data";
import { TagLinks } from "~/features/blog/components/tag-links";
import { getPost } from "~/features/blog/get-post.server";
import { blogPath, postPath } from "~/features/blog/paths";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { Picture } from "~/ui/picture";
import { RichText } from "~/ui/rich-text";
import { ShareMenu } from "~/ui/share-menu";
import type { Route } from "./+types/post";

export async function loader(args: Route.LoaderArgs) {
  return { post: await load(args, getPost) };
}

export default function PostPage({ loaderData: { post } }: Route.ComponentProps) {
  const { title, summary, picture, cover, tags, related } = post;
  const path = postPath(post.slug);
  return (
    <>
      <PageMeta
        title={title}
        description={summary}
        path={path}
        picture={picture ?? cover}
        type="article"
      />
      <PostStructuredData post={post} />
      <PageBanner title={title} lead={summary} trail={[{ label: m.nav_blog(), to: blogPath }]}>
        <PostDateline post={post} className="mt-3 text-small" />
      </PageBanner>
      <div className="page grid grid-cols-1 items-start gap-8 py-6 sm:py-10 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-12">
        <article>
          <RichText html={post.body} />
        </article>
        <div className="card lg:sticky lg:top-24">
          <Picture
            src={picture}
            fallback={cover}
            className={`aspect-8/5 w-full rounded-t-card ${picture ? "" : "max-lg:hidden"}`}
          />
          <div className="grid gap-4 p-5">
            {tags.length > 0 && <TagLinks tags={tags} current={null} />}
            <div className="flex items-center justify-between gap-3">
              <FeedLink />
              <ShareMenu key={path} title={title} path={path} />
            </div>
          </div>
        </div>
      </div>
      {related.length > 0 && (
        <section aria-labelledby="related" className="page pb-12">
          <h2 id="related" className="mb-5 border-t pt-8 text-heading">
            {m.blog_related()}
          </h2>
          <PostGrid posts={related} related />
        </section>
      )}
    </>
  );
}
