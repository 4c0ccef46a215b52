import { Hono } from "hono";
import { formatLanguages } from "~/features/catalogue/labels";
import { listProducts } from "~/features/catalogue/products/list-products.server";
import { toRupees } from "~/lib/money";
import type { Environment } from "../../http/environment";
import { getList } from "./wire";

export const productCalls = new Hono<Environment>().get(
  "/products",
  getList(listProducts, (product, absolute) => ({
    id: product.id,
    title: product.title,
    category: product.category,
    language: formatLanguages(product.languages),
    tutor: product.tutorName,
    description: product.summary,
    price: toRupees(product.pricePaise),
    // Reviews are of courses and of the company, so a product has no rating.
    review: null,
    images: [absolute(product.picture ?? product.cover)],
    productDetails: product.description,
    coming_soon: product.comingSoon,
  })),
);
