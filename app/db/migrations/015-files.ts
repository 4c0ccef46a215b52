import type { Db } from "../connection";
import { index, primary, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("files")
    .addColumn("key", "text", primary)
    .addColumn("content_type", "text", required)
    .addColumn("is_public", "boolean", required)
    .addColumn("objects", "jsonb", required)
    .addColumn("discard_at", "timestamptz")
    .addColumn("created_at", "timestamptz", required)
    .execute();
  await index(db, "files", "discard_at");
}
