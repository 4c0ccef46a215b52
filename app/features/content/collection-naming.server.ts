import type { Db } from "~/db/connection";
import { allCollections } from "./all-collections.server";

/** The first collection in which an item refers to this one of another kind. */
export async function collectionNaming(db: Db, kind: string, id: number) {
  for (const collection of allCollections) {
    const referring = Object.entries(collection.fields).filter(
      ([, field]) => field.refersTo === kind,
    );
    if (referring.length === 0) continue;
    const items = await db
      .selectFrom("collectionItems")
      .select("data")
      .where("collection", "=", collection.name)
      .execute();
    if (items.some(({ data }) => referring.some(([name]) => data[name] === id))) return collection;
  }
  return undefined;
}
