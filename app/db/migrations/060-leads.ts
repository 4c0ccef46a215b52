import { type Db, isPostgres } from "../connection";
import { index, numberedTable, off, outlives, partOf, refersTo, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "leads")
    .addColumn("person_id", "integer", (column) => refersTo("people")(column).unique())
    .addColumn("owner_id", "text", outlives("users"))
    .addColumn("branch_id", "integer", outlives("branches"))
    .addColumn("course_id", "integer", outlives("courses"))
    .addColumn("stage", "text", required)
    .addColumn("furthest_stage", "text", required)
    .addColumn("lost_reason", "text")
    .addColumn("source", "text", required)
    .addColumn("follow_up_on", "date")
    .addColumn("is_unanswered", "boolean", off)
    .addColumn("demo_at", "timestamptz")
    .addColumn("name", "text", required)
    .addColumn("phone", "text")
    .addColumn("email", "text")
    .addColumn("locale", "text", required)
    .addColumn("about", "text")
    .addColumn("contact_mode", "text")
    .addColumn("contact_time", "text")
    .addColumn("sort_name", "text", required)
    .addColumn("search_text", "text", required)
    .addColumn("created_at", "timestamptz", required)
    .addColumn("last_enquiry_at", "timestamptz", required)
    .addColumn("stage_changed_at", "timestamptz", required)
    .execute();
  // Each index holds all that one list, count or chart reads, with the owner, who decides what is
  // visible. PostgreSQL limits the size of an entry, and searches the table itself fast enough.
  const filters = ["owner_id", "stage", "branch_id", "source"];
  const search = isPostgres(db) ? [] : ["search_text"];
  await index(db, "leads", "last_enquiry_at", "id", ...filters, ...search);
  await index(db, "leads", "sort_name", "id", ...filters, ...search);
  await index(
    db,
    "leads",
    "follow_up_on",
    "id",
    ...filters,
    "is_unanswered",
    "demo_at",
    "contact_time",
    ...search,
  );
  await index(db, "leads", "stage_changed_at", "stage", "owner_id");
  await index(db, "leads", "demo_at", "owner_id");
  await index(db, "leads", "course_id", "source", "created_at", "owner_id");
  await index(
    db,
    "leads",
    "source",
    "furthest_stage",
    "lost_reason",
    "created_at",
    "owner_id",
    "branch_id",
  );

  await db.schema
    .createTable("lead_contacts")
    .addColumn("contact", "text", required)
    .addColumn("lead_id", "integer", partOf("leads"))
    .addPrimaryKeyConstraint("lead_contacts_key", ["contact", "lead_id"])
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
  await index(db, "enquiries", "email");
}
