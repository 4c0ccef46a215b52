import type { Db } from "../connection";
import { numberedTable, off, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "branches")
    .addColumn("status", "text", required)
    .addColumn("city", "jsonb", required)
    .addColumn("address", "jsonb", required)
    .addColumn("phone", "text", required)
    .addColumn("emails", "jsonb", required)
    .addColumn("latitude", "double precision")
    .addColumn("longitude", "double precision")
    .addColumn("is_main", "boolean", off)
    .addColumn("sample", "boolean", off)
    .addColumn("position", "integer", required)
    .execute();
}
