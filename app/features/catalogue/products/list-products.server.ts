import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { translate } from "~/lib/locale";
import { sliceFields } from "~/lib/paging";
import { query } from "~/platform/operation";
import { selectProductCards, toProductCard } from "./product-cards.server";

export const listProducts = query({
  name: "list-products",
  summary: "Every product that visitors can see, with its description",
  access: "public",
  input: z.object(sliceFields),
  async run(slice, { db, locale }) {
    const page = await fetchPage(selectProductCards(db).select("description"), slice);
    const rows = page.rows.map((row) => ({
      ...toProductCard(row, locale),
      description: translate(row.description, locale),
    }));
    return { ...page, rows };
  },
});
