import { sql } from "kysely";
import { defineEditable } from "~/platform/editing/editable";
import { tableStore } from "~/platform/editing/table-store";
import { allCollections } from "./all-collections.server";
import { itemColumns } from "./item-columns.server";

export const editableCollections = allCollections.map((collection) => {
  const { fields, isSingle, isSold, ...about } = collection;
  const store = tableStore({
    table: "collectionItems",
    scope: { collection: collection.name },
    has: ["position", "updatedAt", "sample", "searchText"],
    statuses: isSingle ? ["draft", "published"] : ["draft", "published", "archived"],
    isSingle,
    isSold,
    fields,
    apart: Object.keys(fields),
    title: sql.ref("searchText"),
    unpack: ({ data }) => data,
    columns: (data, { db }) => itemColumns(db, collection, data),
  });
  return defineEditable({ ...about, store });
});
