import type { Db } from "../connection";
import { index, numberedTable, off, partOf, refersTo, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "support_requests")
    .addColumn("person_id", "integer", refersTo("people"))
    .addColumn("subject", "text", required)
    .addColumn("status", "text", required)
    .addColumn("locale", "text", required)
    .addColumn("search_text", "text", required)
    .addColumn("created_at", "timestamptz", required)
    .addColumn("updated_at", "timestamptz", required)
    .execute();
  await index(db, "support_requests", "person_id");
  await index(db, "support_requests", "status", "updated_at");
  await index(db, "support_requests", "updated_at", "id");

  await numberedTable(db, "support_messages")
    .addColumn("request_id", "integer", partOf("support_requests"))
    .addColumn("author_id", "integer", refersTo("people"))
    .addColumn("is_from_staff", "boolean", off)
    .addColumn("text", "text", required)
    .addColumn("created_at", "timestamptz", required)
    .execute();
  await index(db, "support_messages", "request_id", "id");
  await index(db, "support_messages", "author_id");

  await numberedTable(db, "notices")
    .addColumn("author_id", "integer", refersTo("people"))
    .addColumn("text", "text", required)
    .addColumn("is_pinned", "boolean", off)
    .addColumn("created_at", "timestamptz", required)
    .execute();
  await index(db, "notices", "is_pinned", "created_at", "id");
  await index(db, "notices", "author_id");

  // The dashboard reads the recent end of each.
  await index(db, "timeline_events", "created_at", "id");
  await index(db, "users", "created_at", "id");
}
