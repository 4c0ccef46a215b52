import { Download } from "lucide-react";
import { useHref } from "react-router";
import { EnquireLink } from "~/features/catalogue/components/enquire-link";
import { productPath } from "~/features/catalogue/paths";
import { m } from "~/paraglide/messages.js";
import type { ProductCard } from "../product-cards.server";

interface GetProductLinkProps {
  product: ProductCard;
  className: string;
}

/** The way to get a product: its download if it is free, or else an enquiry. */
export function GetProductLink({ product, className }: GetProductLinkProps) {
  const { id, title } = product;
  const download = useHref(`${productPath(id)}/download`);
  if (!product.isFreeDownload) {
    return <EnquireLink item={{ kind: "product", id, title }} className={className} />;
  }
  return (
    <a href={download} rel="nofollow" className={className}>
      <Download size={18} />
      {m.product_download()}
      <span className="sr-only">: {title}</span>
    </a>
  );
}
