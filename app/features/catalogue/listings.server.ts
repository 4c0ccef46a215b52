// What courses, packages and everything else that is listed and sold have in common.
import type { Selectable } from "kysely";
import { z } from "zod";
import { json } from "~/db/columns";
import type { Db } from "~/db/connection";
import type { ListingColumns } from "~/db/tables/catalogue";
import { coverUrl, iconPattern, type Tint } from "~/lib/covers";
import { translated } from "~/lib/fields";
import { type Locale, type Translated, translate } from "~/lib/locale";
import { toPaise } from "~/lib/money";
import { searchTextOf } from "~/lib/search-text";
import { type Status, statuses } from "~/lib/vocabulary";
import { translatedMarkdown } from "~/platform/rich-text";

export const visibleStatuses: Status[] = ["published", "coming_soon"];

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
