import { query } from "~/platform/operation";
import { listingSearch, searchListings } from "../listing-search.server";
import { selectProductCards, toProductCard } from "./product-cards.server";

export const searchProducts = query({
  name: "search-products",
  summary: "Products whose title, category or tutor contains a text, by category and language",
  access: "public",
  input: listingSearch,
  run: (search, { db, locale }) =>
    searchListings(db, "products", search, async (ids) => {
      const rows = await selectProductCards(db).where("products.id", "in", ids).execute();
      return rows.map((row) => toProductCard(row, locale));
    }),
});
