import type { Db } from "~/db/connection";
import type { ItemKind, ItemRef } from "~/lib/vocabulary";
import { visibleStatuses } from "./listings.server";

const tables = { course: "courses", package: "packages" } as const satisfies Record<
  ItemKind,
  string
>;

/** Any kind of item, if visitors can see it. */
export function findItem(db: Db, { kind, id }: ItemRef) {
  return db
    .selectFrom(tables[kind])
    .select(["title", "status"])
    .where("id", "=", id)
    .where("status", "in", visibleStatuses)
    .executeTakeFirst();
}
