import { Link } from "react-router";
import { formatCount } from "~/lib/money";
import type { Page } from "~/lib/paging";
import { m } from "~/paraglide/messages.js";
import { useSearchWith } from "../use-search-with";

interface PaginationProps {
  page: Page<unknown>;
  describe?(figures: Record<"from" | "to" | "total", string>): string;
}

/** True figures and links to the pages on either side, by `?page=`. */
export function Pagination({ page, describe = m.showing_range }: PaginationProps) {
  const { rows, total, limit, offset } = page;
  const searchWith = useSearchWith();
  const current = Math.floor(offset / limit) + 1;
  const last = Math.ceil(total / limit);
  const linkTo = (number: number) => searchWith({ page: number > 1 ? number : undefined });

  return (
    <nav aria-label={m.pages()} className="mt-4 flex flex-wrap items-center gap-3">
      <p role="status" className="mr-auto text-small text-quiet">
        {describe({
          from: formatCount(rows.length && offset + 1),
          to: formatCount(rows.length && offset + rows.length),
          total: formatCount(total),
        })}
      </p>
      {current > 1 && (
        <Link to={linkTo(Math.min(current - 1, last))} rel="prev" className="button-outline">
          {m.previous()}
        </Link>
      )}
      {current < last && (
        <Link to={linkTo(current + 1)} rel="next" className="button-outline">
          {m.next()}
        </Link>
      )}
    </nav>
  );
}
