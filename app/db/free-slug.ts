import { freeSlug, slugOf } from "~/lib/slug";
import type { Db } from "./connection";

type SluggedTable = "categories" | "templateCategories" | "posts" | "tags";

/** A slug for a title that no other row of the table has. */
export async function freeSlugIn(
  db: Db,
  table: SluggedTable,
  { title, fallback, ownId = 0 }: { title: string; fallback: string; ownId?: number },
): Promise<string> {
  const wanted = slugOf(title, fallback);
  const similar = await db
    .selectFrom(table)
    .select("slug")
    .where("slug", "like", `${wanted}%`)
    .where("id", "!=", ownId)
    .execute();
  return freeSlug(wanted, new Set(similar.map(({ slug }) => slug)));
}
