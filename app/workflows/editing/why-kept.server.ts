import type { Db } from "~/db/connection";
import { collectionNaming } from "~/features/content/collection-naming.server";
import type { Editable, StoredItem } from "~/platform/editing/editable";
import { hasBeenOnSale } from "~/platform/editing/items";

/** Why an item may not be deleted, as a sentence without its full stop. */
export async function whyKept(db: Db, { name, store }: Editable, { id, status }: StoredItem) {
  if (store.isSingle) return "There is only one of it";
  if (hasBeenOnSale(store, status)) return "It has been on sale, and records may refer to it";
  const collection = await collectionNaming(db, name, id);
  if (collection) return `It is chosen in “${collection.label}”`;
  return (await store.whyKept?.(db, id))?.replace(/\.$/, "");
}
