import type { InferResult } from "kysely";
import type { Db } from "~/db/connection";
import { type Locale, translate } from "~/lib/locale";
import { toCard, visibleStatuses } from "../listings.server";
import { extensionOf, freeFileOf } from "./product-files.server";

/** Selects what `toProductCard` needs, of the products that visitors can see, in their order. */
export function selectProductCards(db: Db) {
  return db
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .leftJoin("tutors", "tutors.id", "products.tutorId")
    .select(["products.id", "status", "title", "summary", "pricePaise", "icon", "products.picture"])
    .select(["languages", "file", "categories.name as categoryName", "tint"])
    .select(["tutors.name as tutorName", "tutors.sample as sampleTutor"])
    .where("status", "in", visibleStatuses)
    .orderBy("products.position")
    .orderBy("products.id");
}

type Row = InferResult<ReturnType<typeof selectProductCards>>[number];

export function toProductCard(row: Row, locale: Locale) {
  return {
    ...toCard(row, locale),
    comingSoon: row.status === "coming_soon",
    languages: row.languages,
    tutorName: row.tutorName && translate(row.tutorName, locale),
    sampleTutor: row.sampleTutor === true,
    format: row.file && extensionOf(row.file).slice(1).toUpperCase(),
    isFreeDownload: freeFileOf(row) !== null,
  };
}
export type ProductCard = ReturnType<typeof toProductCard>;
