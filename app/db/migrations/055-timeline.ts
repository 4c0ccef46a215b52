import type { Db } from "../connection";
import { index, mayReferTo, numberedTable, partOf, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "timeline_events")
    .addColumn("person_id", "integer", partOf("people"))
    .addColumn("kind", "text", required)
    .addColumn("summary", "text", required)
    .addColumn("note", "text")
    .addColumn("author_id", "text", (column) => mayReferTo("users")(column).onDelete("set null"))
    .addColumn("created_at", "timestamptz", required)
    .execute();
  await index(db, "timeline_events", "person_id", "id");
  await index(db, "timeline_events", "author_id");
}
