import type { Db } from "~/db/connection";
import { collectionNaming } from "~/features/content/collection-naming.server";
import type { Editable, StoredItem } from "~/platform/editing/editable";
import { keptAsSold } from "~/platform/editing/items";

/** Why an item may not be deleted, as a sentence without its full stop. */
export async function whyKept(db: Db, { name, store }: Editable, { id, status }: StoredItem) {
  if (store.isSingle) return "There is only one of it";
  const sold = keptAsSold(store, status);
  if (sold) return sold;
  const collection = await collectionNaming(db, name, id);
  if (collection) return `It is chosen in “${collection.label}”`;
  return (await store.whyKept?.(db, id))?.replace(/\.$/, "");
}
