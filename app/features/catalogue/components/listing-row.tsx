import type { ReactNode } from "react";
import { Link } from "react-router";
import { Picture } from "~/ui/picture";
import type { ListingCard } from "../listings.server";
import { CategoryLabel } from "./category-label";

interface ListingRowProps {
  listing: ListingCard;
  to: string;
  ribbon?: string;
  facts: ReactNode;
  /** The price and the buttons. */
  children: ReactNode;
  eager?: boolean;
}

/** One wide line of a list. All of it is a link, but for its own buttons. */
export function ListingRow({ listing, to, ribbon, facts, children, eager }: ListingRowProps) {
  return (
    <li className="card relative grid overflow-hidden hover:border-field sm:grid-cols-[15rem_1fr]">
      <div className="relative max-sm:h-32">
        <Picture
          src={listing.picture}
          fallback={listing.cover}
          eager={eager}
          className="absolute size-full"
        />
        {ribbon && (
          <span className="absolute top-3 rounded-r-control bg-accent px-3 py-1 text-caption font-bold text-on-accent">
            {ribbon}
          </span>
        )}
      </div>
      <div className="min-w-0 p-4 sm:p-5">
        <CategoryLabel {...listing} />
        <h3 className="text-title">
          <Link to={to} prefetch="intent" className="after:absolute after:inset-0">
            {listing.title}
          </Link>
        </h3>
        <p className="mt-1 text-small text-quiet">{listing.summary}</p>
        {facts}
        <div className="mt-4 flex items-center justify-between gap-3 border-t pt-4 [&_a]:relative">
          {children}
        </div>
      </div>
    </li>
  );
}
