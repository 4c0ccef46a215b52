import { z } from "zod";
import { contains, fetchPage } from "~/db/queries";
import { optional, text } from "~/lib/fields";
import { sliceFields } from "~/lib/paging";
import { query } from "~/platform/operation";
import { selectTemplateCards, toTemplateCard } from "./template-cards.server";

export const searchTemplates = query({
  name: "search-templates",
  summary: "Website templates whose title or category contains a text, by category",
  access: "public",
  input: z.object({ q: optional(text()), category: optional(text()), ...sliceFields }),
  async run({ q, category, ...slice }, { db, locale }) {
    let templates = selectTemplateCards(db);
    if (category) templates = templates.where("slug", "=", category.toLowerCase());
    if (q) {
      templates = templates.where((eb) =>
        eb.or([contains("templates.searchText", q), contains("categories.searchText", q)]),
      );
    }
    const page = await fetchPage(templates, slice);
    return { ...page, rows: page.rows.map((row) => toTemplateCard(row, locale)) };
  },
});
