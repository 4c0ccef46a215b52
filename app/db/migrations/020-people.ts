import type { Db } from "../connection";
import { index, numberedTable, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "people")
    .addColumn("name", "text", required)
    .addColumn("email", "text")
    .addColumn("phone", "text")
    .addColumn("search_text", "text", required)
    .addColumn("created_at", "timestamptz", required)
    .execute();
  await index(db, "people", "email");
  await index(db, "people", "phone");
}
