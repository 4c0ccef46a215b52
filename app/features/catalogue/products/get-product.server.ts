import { z } from "zod";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { translate } from "~/lib/locale";
import { query } from "~/platform/operation";
import { selectProductCards, toProductCard } from "./product-cards.server";

export const getProduct = query({
  name: "get-product",
  summary: "One product with its description and what it includes",
  access: "public",
  input: z.object({ id: id() }),
  async run({ id }, { db, locale }) {
    const product = await selectProductCards(db)
      .select(["description", "includes"])
      .where("products.id", "=", id)
      .executeTakeFirstOrThrow(notFound);
    return {
      ...toProductCard(product, locale),
      description: translate(product.description, locale),
      includes: product.includes.map((line) => translate(line, locale)),
    };
  },
});
