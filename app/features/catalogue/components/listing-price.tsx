import { m } from "~/paraglide/messages.js";
import { Badge } from "~/ui/badge";
import { Price, type PriceProps } from "./price";

interface ListingPriceProps extends Omit<PriceProps, "paise"> {
  listing: { pricePaise: number; comingSoon: boolean };
}

/** The price, once the item can be had. */
export function ListingPrice({ listing, ...look }: ListingPriceProps) {
  if (listing.comingSoon) return <Badge>{m.coming_soon()}</Badge>;
  return <Price paise={listing.pricePaise} {...look} />;
}
