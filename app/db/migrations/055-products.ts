import type { Db } from "../connection";
import { categoryTable, listingTable } from "./050-catalogue";
import { index, outlives, refersTo, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await listingTable(db, "products")
    .addColumn("category_id", "integer", refersTo("categories"))
    .addColumn("tutor_id", "integer", outlives("tutors"))
    .addColumn("languages", "jsonb", required)
    .addColumn("includes", "jsonb", required)
    .addColumn("file", "jsonb")
    .execute();
  await index(db, "products", "position", "id", "status", "category_id", "tutor_id", "search_text");

  await categoryTable(db, "template_categories").execute();

  await listingTable(db, "templates")
    .addColumn("category_id", "integer", refersTo("template_categories"))
    .addColumn("languages", "jsonb", required)
    .addColumn("themes", "integer", required)
    .addColumn("delivery", "jsonb", required)
    .addColumn("has_agreement", "boolean", required)
    .addColumn("preview", "jsonb")
    .execute();
  await index(db, "templates", "position", "id");
}
