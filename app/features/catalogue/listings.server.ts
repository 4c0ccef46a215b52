// What courses, packages and everything else that is listed and sold have in common.
import type { Selectable } from "kysely";
import type { ListingColumns } from "~/db/tables/catalogue";
import { coverUrl, type Tint } from "~/lib/covers";
import { type Locale, type Translated, translate } from "~/lib/locale";
import type { Status } from "~/lib/vocabulary";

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
