import type { ColumnDefinitionBuilder } from "kysely";
import type { Db } from "../connection";
import { firstSearchLine } from "../first-line";
import { index, numberedTable, off, partOf, required } from "./builders";

const counter = (column: ColumnDefinitionBuilder) => required(column).defaultTo(0);

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "imports")
    .addColumn("kind", "text", required)
    .addColumn("file_name", "text", required)
    .addColumn("sheet", "text")
    .addColumn("file_key", "text")
    .addColumn("is_upload", "boolean", required)
    .addColumn("step", "text", required)
    .addColumn("columns", "jsonb", required)
    .addColumn("total_rows", "integer", required)
    .addColumn("new_rows", "integer", counter)
    .addColumn("known_rows", "integer", counter)
    .addColumn("bad_rows", "integer", counter)
    .addColumn("is_written", "boolean", off)
    .addColumn("has_failed", "boolean", off)
    .addColumn("turn", "integer", counter)
    .addColumn("claimed_until", "timestamptz")
    .addColumn("created_at", "timestamptz", required)
    .addColumn("updated_at", "timestamptz", required)
    .execute();
  await index(db, "imports", "step");

  await db.schema
    .createTable("import_rows")
    .addColumn("import_id", "integer", partOf("imports"))
    .addColumn("outcome", "text", required)
    .addColumn("row_number", "integer", required)
    .addColumn("summary", "text", required)
    .addColumn("problems", "jsonb", required)
    .addPrimaryKeyConstraint("import_rows_key", ["import_id", "outcome", "row_number"])
    .execute();

  // An import knows a course by its English title.
  await db.schema
    .createIndex("courses_by_title")
    .on("courses")
    .expression(firstSearchLine(db))
    .execute();
}
