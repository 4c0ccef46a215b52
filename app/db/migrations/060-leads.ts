import type { Db } from "../connection";
import { index, numberedTable, off, partOf, primary, refersTo, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "leads")
    .addColumn("person_id", "integer", (column) => refersTo("people")(column).unique())
    .addColumn("source", "text", required)
    .addColumn("search_text", "text", required)
    .addColumn("created_at", "timestamptz", required)
    .addColumn("last_enquiry_at", "timestamptz", required)
    .execute();
  await index(db, "leads", "last_enquiry_at", "id");

  await db.schema
    .createTable("lead_contacts")
    .addColumn("contact", "text", primary)
    .addColumn("lead_id", "integer", partOf("leads"))
    .execute();
  await index(db, "lead_contacts", "lead_id");

  await numberedTable(db, "enquiries")
    .addColumn("lead_id", "integer", partOf("leads"))
    .addColumn("name", "text", required)
    .addColumn("email", "text", required)
    .addColumn("phone", "text", required)
    .addColumn("item_kind", "text")
    .addColumn("item_id", "integer")
    .addColumn("item_title", "text")
    .addColumn("interest", "text")
    .addColumn("skill_level", "text")
    .addColumn("contact_mode", "text")
    .addColumn("contact_time", "text")
    .addColumn("heard_from", "text")
    .addColumn("message", "text")
    .addColumn("agreed_to_terms", "boolean", off)
    .addColumn("locale", "text", required)
    .addColumn("page", "text")
    .addColumn("referrer", "text")
    .addColumn("campaign", "jsonb", required)
    .addColumn("created_at", "timestamptz", required)
    .execute();
  await index(db, "enquiries", "lead_id", "id");
  await index(db, "enquiries", "created_at");
}
