import { ListingBrowser } from "~/features/catalogue/components/listing-browser";
import { getListSteps, lengthToShow } from "~/features/catalogue/list-settings.server";
import { ProductRow } from "~/features/catalogue/products/components/product-row";
import { searchProducts } from "~/features/catalogue/products/search-products.server";
import { contentLanguages } from "~/lib/vocabulary";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { useSite } from "~/routes/site/use-site";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import type { Route } from "./+types/products";

export async function loader(args: Route.LoaderArgs) {
  const { catalogue: steps } = await load(args, getListSteps);
  const slice = { limit: lengthToShow(args.url, steps), offset: 0 };
  return { products: await load(args, searchProducts, slice), step: steps.more };
}

export default function Products({ loaderData: { products, step } }: Route.ComponentProps) {
  const { menu } = useSite();
  return (
    <>
      <PageMeta title={m.nav_products()} description={m.products_lead()} path="/products" />
      <PageBanner title={m.nav_products()} lead={m.products_lead()} />
      <ListingBrowser
        page={products}
        step={step}
        categories={menu.categories}
        languages={contentLanguages}
        searchLabel={m.products_search_label()}
        emptyTitle={m.products_none()}
      >
        {products.rows.map((product, index) => (
          <ProductRow key={product.id} product={product} eager={index < 2} />
        ))}
      </ListingBrowser>
    </>
  );
}
