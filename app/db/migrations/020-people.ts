import { type Db, isPostgres } from "../connection";
import { index, numberedTable, partOf, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "people")
    .addColumn("name", "text", required)
    .addColumn("email", "text")
    .addColumn("phone", "text")
    .addColumn("whatsapp", "text")
    .addColumn("dob", "text")
    .addColumn("gender", "text")
    .addColumn("address", "text")
    .addColumn("city", "text")
    .addColumn("state", "text")
    .addColumn("pincode", "text")
    .addColumn("guardian_name", "text")
    .addColumn("guardian_phone", "text")
    .addColumn("guardian_email", "text")
    .addColumn("education", "text")
    .addColumn("school_name", "text")
    .addColumn("ending_date", "text")
    .addColumn("job_title", "text")
    .addColumn("subjects", "text")
    .addColumn("experience", "double precision")
    .addColumn("current_job", "text")
    .addColumn("degree", "text")
    .addColumn("study_field", "text")
    .addColumn("university", "text")
    .addColumn("graduation_year", "integer")
    .addColumn("locale", "text", (column) => required(column).defaultTo("en"))
    .addColumn("search_text", "text", required)
    .addColumn("created_at", "timestamptz", required)
    .addColumn("erased_at", "timestamptz")
    .execute();
  await index(db, "people", "email");
  await index(db, "people", "phone");
  // Spares a search the wide rows. PostgreSQL would read the table all the same.
  if (!isPostgres(db)) await index(db, "people", "search_text");

  await numberedTable(db, "consents")
    .addColumn("person_id", "integer", partOf("people"))
    .addColumn("kind", "text", required)
    .addColumn("version", "text", required)
    .addColumn("given", "boolean", required)
    .addColumn("at", "timestamptz", required)
    .execute();
  await index(db, "consents", "person_id", "kind");
}
