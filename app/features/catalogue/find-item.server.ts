import type { Db } from "~/db/connection";
import type { Translated } from "~/lib/locale";
import { type ItemRef, websiteCollection } from "~/lib/vocabulary";
import { visibleStatuses } from "./listings.server";

const tables = {
  course: "courses",
  package: "packages",
  product: "products",
  template: "templates",
} as const;

/** Any kind of item, if visitors can see it. */
export function findItem(db: Db, { kind, id }: ItemRef) {
  if (kind === "website") return findWebsite(db, id);
  return db
    .selectFrom(tables[kind])
    .select(["title", "status"])
    .where("id", "=", id)
    .where("status", "in", visibleStatuses)
    .executeTakeFirst();
}

async function findWebsite(db: Db, id: number) {
  const website = await db
    .selectFrom("collectionItems")
    .select(["data", "status"])
    .where("collection", "=", websiteCollection)
    .where("id", "=", id)
    .where("status", "=", "published")
    .executeTakeFirst();
  return website && { title: website.data.title as Translated, status: website.status };
}
