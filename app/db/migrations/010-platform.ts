import { type Db, isPostgres } from "../connection";
import { index, numberedTable, primary, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("settings")
    .addColumn("key", "text", primary)
    .addColumn("value", "jsonb", required)
    .execute();

  await db.schema.createTable("content_version").addColumn("version", "integer", primary).execute();
  await db.insertInto("contentVersion").values({ version: 1 }).execute();

  await numberedTable(db, "outbox")
    .addColumn("kind", "text", required)
    .addColumn("recipient", "text", required)
    .addColumn("subject", "text", required)
    .addColumn("search_text", "text", required)
    .addColumn("sealed_payload", "text")
    .addColumn("status", "text", required)
    .addColumn("attempts", "integer", required)
    .addColumn("due_at", "timestamptz", required)
    .addColumn("last_error", "text")
    .addColumn("created_at", "timestamptz", required)
    .execute();
  await index(db, "outbox", "status", "due_at");
  await index(db, "outbox", "status", "id");
  await index(db, "outbox", "recipient", "id");

  if (isPostgres(db)) {
    // Read and written by rate-limiter-flexible alone, which relies on this order of columns.
    await db.schema
      .createTable("rate_limits")
      .addColumn("key", "text", primary)
      .addColumn("points", "integer", (points) => points.notNull().defaultTo(0))
      .addColumn("expire", "bigint")
      .execute();
  }
}
