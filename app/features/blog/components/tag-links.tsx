import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { postListPath } from "../paths";

interface TagLinksProps {
  /** One without a slug leads to all posts. */
  tags: { slug?: string; name: string }[];
  /** The slug of the list on show; `null` where the page is no list. */
  current: string | undefined | null;
}

export function TagLinks({ tags, current }: TagLinksProps) {
  return (
    <nav aria-label={m.blog_tags()} className="flex flex-wrap gap-2">
      {tags.map(({ slug, name }) => (
        <Link
          key={slug ?? ""}
          to={postListPath(slug)}
          aria-current={slug === current ? "page" : undefined}
          className="pill"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
