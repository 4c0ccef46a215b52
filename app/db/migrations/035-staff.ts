import { type Db, isPostgres } from "../connection";
import { index, numberedTable, partOf, required, unique } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "api_keys")
    .addColumn("user_id", "text", partOf("users"))
    .addColumn("name", "text", required)
    .addColumn("role", "text", required)
    .addColumn("hash", "text", unique)
    .addColumn("ending", "text", required)
    .addColumn("search_text", "text", required)
    .addColumn("created_at", "timestamptz", required)
    .addColumn("last_used_at", "timestamptz")
    .addColumn("revoked_at", "timestamptz")
    .execute();
  await index(db, "api_keys", "user_id");

  // No references: an entry outlives the people and the keys that it names.
  await numberedTable(db, "audit_log")
    .addColumn("person_id", "integer", required)
    .addColumn("api_key_id", "integer")
    .addColumn("subject_id", "integer")
    .addColumn("operation", "text", required)
    .addColumn("details", "jsonb", required)
    .addColumn("address", "text", required)
    .addColumn("search_text", "text", required)
    .addColumn("created_at", "timestamptz", required)
    .execute();
  await index(db, "audit_log", "person_id");
  await index(db, "audit_log", "subject_id");
  // It holds all that a search reads. PostgreSQL limits the size of an entry, and reads the table.
  const searched = isPostgres(db) ? [] : ["person_id", "subject_id", "search_text"];
  await index(db, "audit_log", "created_at", "id", ...searched);
  await index(db, "audit_log", "operation", "created_at", "id");
}
