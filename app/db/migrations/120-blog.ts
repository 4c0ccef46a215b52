import type { Db } from "../connection";
import { index, numberedTable, off, partOf, required, unique } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "posts")
    .addColumn("slug", "text", unique)
    .addColumn("status", "text", required)
    .addColumn("was_published", "boolean", off)
    .addColumn("published_at", "timestamptz", required)
    .addColumn("updated_at", "timestamptz", required)
    .addColumn("icon", "text", required)
    .addColumn("tint", "text", required)
    .addColumn("picture", "text")
    .addColumn("title", "jsonb", required)
    .addColumn("summary", "jsonb", required)
    .addColumn("body", "jsonb", required)
    .execute();
  await index(db, "posts", "status", "published_at");

  await numberedTable(db, "tags")
    .addColumn("slug", "text", unique)
    .addColumn("name", "jsonb", required)
    .execute();

  await db.schema
    .createTable("post_tags")
    .addColumn("post_id", "integer", partOf("posts"))
    .addColumn("tag_id", "integer", partOf("tags"))
    .addPrimaryKeyConstraint("post_tags_key", ["post_id", "tag_id"])
    .execute();
  await index(db, "post_tags", "tag_id");
}
