import type { InferResult } from "kysely";
import type { Db } from "~/db/connection";
import type { Locale } from "~/lib/locale";
import { toCard, visibleStatuses } from "../listings.server";

/** Selects what `toTemplateCard` needs, of the templates that visitors can see, in their order. */
export function selectTemplateCards(db: Db) {
  return db
    .selectFrom("templates")
    .innerJoin("templateCategories as categories", "categories.id", "templates.categoryId")
    .select(["templates.id", "status", "title", "summary", "pricePaise", "icon", "picture"])
    .select(["preview", "categories.name as categoryName", "tint"])
    .where("status", "in", visibleStatuses)
    .orderBy("templates.position")
    .orderBy("templates.id");
}

type Row = InferResult<ReturnType<typeof selectTemplateCards>>[number];

export function toTemplateCard(row: Row, locale: Locale) {
  const { preview } = row;
  return {
    ...toCard(row, locale),
    comingSoon: row.status === "coming_soon",
    preview: preview && { url: preview.url, canBeFramed: preview.verdict === "allowed" },
  };
}
export type TemplateCard = ReturnType<typeof toTemplateCard>;
