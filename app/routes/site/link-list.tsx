import type { MouseEvent } from "react";
import { useNavigate } from "react-router";
import { localisePath } from "~/lib/locale";
import { getLocale } from "~/paraglide/runtime.js";
import { isPlainClick } from "~/ui/dialog-link";
import type { SiteLink } from "./site-links";

interface LinkListProps {
  links: SiteLink[];
  className?: string;
  linkClassName?: string;
}

/**
 * The frame has some eighty links. As plain anchors they render, and wake up on a
 * slow phone, in a fraction of the time that as many `<Link>`s take.
 */
export function LinkList({ links, className, linkClassName }: LinkListProps) {
  const navigate = useNavigate();
  const locale = getLocale();

  const follow = (to: string) => (event: MouseEvent) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    void navigate(to);
  };

  return (
    <ul className={className}>
      {links.map(([to, label]) => (
        <li key={to}>
          <a href={localisePath(to, locale)} onClick={follow(to)} className={linkClassName}>
            {label()}
          </a>
        </li>
      ))}
    </ul>
  );
}
