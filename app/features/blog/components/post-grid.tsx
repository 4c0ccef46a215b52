import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { Instant } from "~/ui/instant";
import { Picture } from "~/ui/picture";
import { postPath } from "../paths";
import type { PostCard } from "../shown-posts.server";

export function PostDateline({ post, className }: { post: PostCard; className: string }) {
  return (
    <p className={`text-quiet ${className}`}>
      <Instant value={post.publishedAt} /> · {m.blog_reading_time({ minutes: post.minutes })}
    </p>
  );
}

/** `related` posts stand under a heading of their own, far down the page. */
export function PostGrid({ posts, related }: { posts: PostCard[]; related?: boolean }) {
  const Heading = related ? "h3" : "h2";
  return (
    <ul className="grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-3">
      {posts.map((post, index) => (
        <li
          key={post.slug}
          className="card relative flex flex-col overflow-hidden hover:border-field"
        >
          <Picture
            src={post.picture}
            fallback={post.cover}
            eager={!related && index < 3}
            className="aspect-5/2 w-full sm:aspect-2/1"
          />
          <div className="flex grow flex-col p-5">
            <Heading className="text-title">
              <Link
                to={postPath(post.slug)}
                prefetch="intent"
                className="after:absolute after:inset-0"
              >
                {post.title}
              </Link>
            </Heading>
            <p className="mt-2 grow text-small text-quiet">{post.summary}</p>
            <PostDateline post={post} className="mt-4 border-t pt-3 text-caption" />
          </div>
        </li>
      ))}
    </ul>
  );
}
