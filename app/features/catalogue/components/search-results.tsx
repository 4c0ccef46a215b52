import { Link, useLocation, useSearchParams } from "react-router";
import { m } from "~/paraglide/messages.js";
import { EmptyState } from "~/ui/empty-state";
import { GrowingList, type GrowingListProps } from "./growing-list";

const filterNames = ["q", "category", "language"];

/** What a `FilterForm` has found, or what to do when that is nothing. */
export function SearchResults({ emptyTitle, ...list }: GrowingListProps & { emptyTitle: string }) {
  const [searchParams] = useSearchParams();
  const { pathname } = useLocation();
  const advice = filterNames.some((name) => searchParams.get(name)) ? (
    <>
      {m.try_another_search()}{" "}
      <Link to={pathname} className="link">
        {m.clear_filters()}
      </Link>
    </>
  ) : (
    m.listing_nothing_yet()
  );
  const isEmpty = list.page.total === 0;
  return (
    <div className="min-w-0">
      <div role="status">{isEmpty && <EmptyState title={emptyTitle}>{advice}</EmptyState>}</div>
      {!isEmpty && <GrowingList {...list} />}
    </div>
  );
}
