import { type ExpressionBuilder, type SqlBool, sql } from "kysely";
import { z } from "zod";
import type { Db } from "~/db/connection";
import { contains, fetchPage } from "~/db/queries";
import type { Tables } from "~/db/tables";
import { choice, listOf, optional, text } from "~/lib/fields";
import { type Page, sliceFields } from "~/lib/paging";
import { contentLanguages } from "~/lib/vocabulary";
import { visibleStatuses } from "./listings.server";

/** The search box and tick boxes beside a list, and the part of it to show. */
export const listingSearch = z.object({
  q: optional(text()),
  category: listOf(text()),
  language: listOf(choice(contentLanguages)),
  ...sliceFields,
});
type Search = z.output<typeof listingSearch>;

/** The listings that have a tutor and share one set of categories. */
type Searchable = "courses" | "products";

/** The ids come from an index alone; `read` then reads and joins only the rows on the page. */
export async function searchListings<Row>(
  db: Db,
  table: Searchable,
  search: Search,
  read: (ids: number[]) => Promise<Row[]>,
): Promise<Page<Row>> {
  const matching = db
    .selectFrom(table)
    .select("id")
    .where((eb) => matches(eb, search))
    .orderBy("position")
    .orderBy("id");
  const page = await fetchPage(matching, search);
  const ids = page.rows.map(({ id }) => id);
  return { ...page, rows: ids.length > 0 ? await read(ids) : [] };
}

/** The rows that visitors may see and that pass the filters. It needs no join. */
function matches(eb: ExpressionBuilder<Tables, Searchable>, { q, category, language }: Search) {
  const categoryIds = eb.selectFrom("categories").select("categories.id");
  const tutorIds = eb.selectFrom("tutors").select("tutors.id");

  const conditions = [eb("status", "in", visibleStatuses)];
  if (q) {
    conditions.push(
      eb.or([
        contains("searchText", q),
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
