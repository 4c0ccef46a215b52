import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router";
import { limits } from "~/lib/limits";
import { formatCount } from "~/lib/money";
import type { Page } from "~/lib/paging";
import { m } from "~/paraglide/messages.js";
import { useSearchWith } from "~/ui/use-search-with";

export interface GrowingListProps {
  page: Page<unknown>;
  /** How many each click adds. */
  step: number;
  className: string;
  /** The list's items. */
  children: ReactNode;
}

/** A list with its count above and "Load More" below. Its length lives in `?show=`. */
export function GrowingList({
  page: { rows, total },
  step,
  className,
  children,
}: GrowingListProps) {
  const searchWith = useSearchWith();
  const list = useRef<HTMLUListElement>(null);
  const firstNew = useRef<number>(undefined);
  const shown = rows.length;

  // The button may be gone after the click, so the keyboard goes on from the first new item.
  useEffect(() => {
    if (firstNew.current === undefined || shown <= firstNew.current) return;
    list.current?.children[firstNew.current]?.querySelector("a")?.focus({ preventScroll: true });
    firstNew.current = undefined;
  }, [shown]);

  return (
    <>
      <h2 aria-live="polite" className="mb-3 text-small font-medium tracking-normal text-quiet">
        {m.showing_count({ shown: formatCount(shown), total: formatCount(total) })}
      </h2>
      <ul ref={list} className={className}>
        {children}
      </ul>
      {shown < Math.min(total, limits.listLength) && (
        <Link
          to={searchWith({ show: shown + step })}
          replace
          preventScrollReset
          prefetch="intent"
          onClick={() => {
            firstNew.current = shown;
          }}
          className="button mt-6 max-sm:w-full"
        >
          {m.load_more()}
        </Link>
      )}
    </>
  );
}
