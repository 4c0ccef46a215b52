import type { Db } from "../connection";
import { index, numberedTable, off, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "collection_items")
    .addColumn("collection", "text", required)
    .addColumn("position", "integer", required)
    .addColumn("status", "text", required)
    .addColumn("sample", "boolean", off)
    .addColumn("search_text", "text", (column) => required(column).defaultTo(""))
    .addColumn("data", "jsonb", required)
    .addColumn("updated_at", "timestamptz", required)
    .execute();
  await index(db, "collection_items", "collection", "position");

  await numberedTable(db, "previews")
    .addColumn("kind", "text", required)
    .addColumn("item_id", "integer")
    .addColumn("changes", "jsonb", required)
    .addColumn("expires_at", "timestamptz", required)
    .execute();
}
