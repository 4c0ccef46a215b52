import { toRupees } from "~/lib/money";
import { StructuredData, useAbsoluteUrl } from "~/ui/page-meta";
import { useSiteFacts } from "~/ui/site-facts";
import type { ListingCard } from "../listings.server";

interface ProductStructuredDataProps {
  listing: ListingCard & { comingSoon: boolean };
  path: string;
}

/** To search engines, a download and a template are both a Product. */
export function ProductStructuredData({ listing, path }: ProductStructuredDataProps) {
  const { name, origin } = useSiteFacts();
  const url = useAbsoluteUrl()(path);
  // Its price is not shown yet, and a Product without an offer is reported as an error.
  if (listing.comingSoon) return null;
  return (
    <StructuredData
      data={{
        "@type": "Product",
        name: listing.title,
        description: listing.summary,
        category: listing.category,
        image: origin + (listing.picture ?? listing.cover),
        brand: { "@type": "Brand", name },
        offers: {
          "@type": "Offer",
          url,
          price: toRupees(listing.pricePaise),
          priceCurrency: "INR",
          availability: "https://schema.org/InStock",
        },
      }}
    />
  );
}
