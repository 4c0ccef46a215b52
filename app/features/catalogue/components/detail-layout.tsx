import type { ReactNode } from "react";
import { Picture } from "~/ui/picture";
import type { ListingCard } from "../listings.server";

interface DetailLayoutProps {
  listing: Pick<ListingCard, "picture" | "cover">;
  /** The price and the buttons, under the picture. They come first on a phone. */
  offer: ReactNode;
  /** More cards, which come last on a phone. */
  aside?: ReactNode;
  /** For an item that is judged by its looks: on a wide screen its picture leads the page. */
  showcase?: boolean;
  children: ReactNode;
}

/** The body of the page of one course, package or other item. */
export function DetailLayout({ listing, offer, aside, showcase, children }: DetailLayoutProps) {
  const picture = { src: listing.picture, fallback: listing.cover, eager: true };
  return (
    <div className="page grid grid-cols-1 items-start gap-6 py-6 sm:py-10 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr] lg:gap-x-12">
      <div className="card lg:col-start-2">
        <Picture
          {...picture}
          className={`w-full rounded-t-card ${showcase ? "aspect-8/5 border-b lg:hidden" : "aspect-5/2 lg:aspect-8/5"}`}
        />
        <div className="grid gap-3 p-5">{offer}</div>
      </div>
      <div className="lg:row-span-2 lg:row-start-1">
        {showcase && (
          <Picture
            {...picture}
            className="mb-8 aspect-8/5 w-full rounded-card border max-lg:hidden"
          />
        )}
        {children}
      </div>
      {aside && <div className="grid gap-6 lg:col-start-2">{aside}</div>}
    </div>
  );
}
