import { Rss } from "lucide-react";
import { useHref } from "react-router";
import { m } from "~/paraglide/messages.js";
import { useSiteFacts } from "~/ui/site-facts";
import { feedPath } from "../paths";

/** The feed in this language: one link for people, and one that feed readers look for. */
export function FeedLink() {
  const href = useHref(feedPath);
  const { name } = useSiteFacts();
  return (
    <>
      <link
        rel="alternate"
        type="application/atom+xml"
        title={m.blog_feed_title({ name })}
        href={href}
      />
      <a href={href} className="link inline-flex min-h-11 items-center gap-2 text-small">
        <Rss size={16} />
        {m.blog_feed()}
      </a>
    </>
  );
}
