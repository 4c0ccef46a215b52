import { DetailLayout } from "~/features/catalogue/components/detail-layout";
import { IconFacts } from "~/features/catalogue/components/icon-facts";
import { ListingPrice } from "~/features/catalogue/components/listing-price";
import { ProductStructuredData } from "~/features/catalogue/components/product-structured-data";
import { productPath } from "~/features/catalogue/paths";
import { GetProductLink } from "~/features/catalogue/products/components/get-product-link";
import { productFacts } from "~/features/catalogue/products/components/product-facts";
import { getProduct } from "~/features/catalogue/products/get-product.server";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { RichText } from "~/ui/rich-text";
import { ShareMenu } from "~/ui/share-menu";
import { TickList } from "~/ui/tick-list";
import type { Route } from "./+types/product";

export const loader = (args: Route.LoaderArgs) => load(args, getProduct);

export default function ProductPage({ loaderData: product }: Route.ComponentProps) {
  const { title, summary, includes } = product;
  const path = productPath(product.id);
  const offer = (
    <>
      <div className="flex items-center justify-between gap-3">
        <ListingPrice listing={product} large labelled />
        <ShareMenu title={title} path={path} />
      </div>
      <GetProductLink product={product} className="button" />
      {product.isFreeDownload && (
        <p className="text-center text-caption text-quiet">{m.product_download_note()}</p>
      )}
    </>
  );
  return (
    <>
      <PageMeta
        title={title}
        description={summary}
        path={path}
        picture={product.picture ?? product.cover}
      />
      <ProductStructuredData listing={product} path={path} />
      <PageBanner
        title={title}
        lead={summary}
        trail={[{ label: m.nav_products(), to: "/products" }]}
      >
        <IconFacts facts={productFacts(product)} />
      </PageBanner>
      <DetailLayout listing={product} offer={offer}>
        <h2 className="mb-3 text-heading">{m.product_about()}</h2>
        <RichText html={product.description} />
        {includes.length > 0 && (
          <section className="card mt-8 max-w-prose p-5">
            <h2 className="text-title">{m.product_includes()}</h2>
            <TickList items={includes} className="mt-3" />
          </section>
        )}
      </DetailLayout>
    </>
  );
}
