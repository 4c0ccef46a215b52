import type { ColumnDefinitionBuilder } from "kysely";
import type { Db } from "../connection";
import { index, mayReferTo, numberedTable, refersTo, required } from "./builders";

const file = (column: ColumnDefinitionBuilder) => column.unique().references("files.key");

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("profile_photos")
    .addColumn("person_id", "integer", (column) => refersTo("people")(column).primaryKey())
    .addColumn("file_key", "text", (column) => file(column).notNull())
    .execute();

  await numberedTable(db, "member_applications")
    .addColumn("person_id", "integer", mayReferTo("people"))
    .addColumn("name", "text", required)
    .addColumn("email", "text", required)
    .addColumn("phone", "text", required)
    .addColumn("whatsapp", "text")
    .addColumn("designation", "text")
    .addColumn("address", "text")
    .addColumn("aadhaar_ending", "text")
    .addColumn("document_type", "text", required)
    .addColumn("sealed_document_number", "text")
    .addColumn("document_key", "text", file)
    .addColumn("account_holder", "text")
    .addColumn("sealed_account_number", "text")
    .addColumn("ifsc", "text")
    .addColumn("bank_name", "text")
    .addColumn("locale", "text", required)
    .addColumn("status", "text", required)
    .addColumn("granted_role", "text")
    .addColumn("decided_at", "timestamptz")
    .addColumn("search_text", "text", required)
    .addColumn("created_at", "timestamptz", required)
    .execute();
  await index(db, "member_applications", "status", "id");
  await index(db, "member_applications", "person_id");
  await index(db, "member_applications", "email");
}
