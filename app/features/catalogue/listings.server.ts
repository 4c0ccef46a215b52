// What courses, packages and everything else that is listed and sold have in common.
import { type ExpressionBuilder, type Selectable, type SqlBool, sql } from "kysely";
import { z } from "zod";
import { json } from "~/db/columns";
import type { Db } from "~/db/connection";
import { contains } from "~/db/queries";
import type { Tables } from "~/db/tables";
import type { ListingColumns } from "~/db/tables/catalogue";
import { coverUrl, iconPattern, type Tint } from "~/lib/covers";
import { choice, listOf, optional, text, translated } from "~/lib/fields";
import { type Locale, type Translated, translate } from "~/lib/locale";
import { toPaise } from "~/lib/money";
import { searchTextOf } from "~/lib/search-text";
import { contentLanguages, type Status, statuses } from "~/lib/vocabulary";
import { translatedMarkdown } from "~/platform/rich-text";

export const visibleStatuses: Status[] = ["published", "coming_soon"];

/** The search box and tick boxes beside a list. */
export const listingFilters = {
  q: optional(text()),
  category: listOf(text()),
  language: listOf(choice(contentLanguages)),
};
type Filters = z.output<z.ZodObject<typeof listingFilters>>;

/** The rows that visitors may see and that pass the filters. It needs no join. */
export function matchesFilters(eb: ExpressionBuilder<Tables, "courses">, filters: Filters) {
  const { q, category, language } = filters;
  const categoryIds = eb.selectFrom("categories").select("categories.id");
  const tutorIds = eb.selectFrom("tutors").select("tutors.id");

  const conditions = [eb("status", "in", visibleStatuses)];
  if (q) {
    conditions.push(
      eb.or([
        contains("courses.searchText", q),
        eb("categoryId", "in", categoryIds.where(contains("categories.searchText", q))),
        eb("tutorId", "in", tutorIds.where(contains("tutors.searchText", q))),
      ]),
    );
  }
  if (category.length > 0) {
    const slugs = category.map((slug) => slug.toLowerCase());
    conditions.push(eb("categoryId", "in", categoryIds.where("categories.slug", "in", slugs)));
  }
  if (language.length > 0) {
    const offers = (code: string) => sql<SqlBool>`cast(languages as text) like ${`%"${code}"%`}`;
    conditions.push(eb.or(language.map(offers)));
  }
  return eb.and(conditions);
}

type ListingRow = Pick<
  Selectable<ListingColumns>,
  "id" | "title" | "summary" | "pricePaise" | "icon" | "picture"
> & { categoryName: Translated; tint: Tint };

/** A listing as cards show it, in one language. */
export function toCard(row: ListingRow, locale: Locale) {
  return {
    id: row.id,
    title: translate(row.title, locale),
    summary: translate(row.summary, locale),
    pricePaise: row.pricePaise,
    picture: row.picture,
    cover: coverUrl({ tint: row.tint, seed: row.id, icon: row.icon }),
    category: translate(row.categoryName, locale),
    tint: row.tint,
  };
}
export type ListingCard = ReturnType<typeof toCard>;

/** A listing as the files in content/ give it. */
export const listingFile = z.object({
  id: z.int(),
  status: z.enum(statuses).default("published"),
  title: translated(),
  summary: translated({ max: 300 }),
  description: translatedMarkdown,
  category: z.string(),
  icon: z.string().regex(iconPattern),
  picture: z.string().optional(),
  price: z.number(),
});

export function listingColumns(listing: z.output<typeof listingFile>, now: Date) {
  const { id, status, icon, picture, title } = listing;
  return {
    id,
    status,
    icon,
    picture,
    position: id,
    searchText: searchTextOf(title),
    pricePaise: toPaise(listing.price),
    title: json(title),
    summary: json(listing.summary),
    description: json<Translated>(listing.description),
    updatedAt: now,
  };
}

/** For inserts: the id of the category with this slug. */
export function categoryIdOf(db: Db, slug: string) {
  return db.selectFrom("categories").select("id").where("slug", "=", slug);
}
