import { IconFacts } from "~/features/catalogue/components/icon-facts";
import { ListingRow } from "~/features/catalogue/components/listing-row";
import { Price } from "~/features/catalogue/components/price";
import { productPath } from "~/features/catalogue/paths";
import { m } from "~/paraglide/messages.js";
import type { ProductCard } from "../product-cards.server";
import { GetProductLink } from "./get-product-link";
import { productFacts } from "./product-facts";

function ribbonOf({ comingSoon, pricePaise }: ProductCard): string | undefined {
  if (comingSoon) return m.coming_soon();
  return pricePaise === 0 ? m.product_free() : undefined;
}

export function ProductRow({ product, eager }: { product: ProductCard; eager?: boolean }) {
  return (
    <ListingRow
      listing={product}
      to={productPath(product.id)}
      ribbon={ribbonOf(product)}
      facts={<IconFacts facts={productFacts(product)} />}
      eager={eager}
    >
      {!product.comingSoon && <Price paise={product.pricePaise} labelled />}
      <GetProductLink product={product} className="button-outline ml-auto" />
    </ListingRow>
  );
}
