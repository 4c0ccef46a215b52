import type { Db } from "../connection";
import {
  index,
  mayReferTo,
  numberedTable,
  off,
  outlives,
  partOf,
  refersTo,
  required,
  unique,
} from "./builders";

/** Starts a table of things that are listed and sold, with the columns that all of them have. */
export function listingTable(db: Db, name: string) {
  return numberedTable(db, name)
    .addColumn("status", "text", required)
    .addColumn("position", "integer", required)
    .addColumn("search_text", "text", required)
    .addColumn("price_paise", "integer", required)
    .addColumn("icon", "text", required)
    .addColumn("picture", "text")
    .addColumn("updated_at", "timestamptz", required)
    .addColumn("title", "jsonb", required)
    .addColumn("summary", "jsonb", required)
    .addColumn("description", "jsonb", required);
}

export function categoryTable(db: Db, name: string) {
  return numberedTable(db, name)
    .addColumn("slug", "text", unique)
    .addColumn("name", "jsonb", required)
    .addColumn("tint", "text", required)
    .addColumn("position", "integer", required)
    .addColumn("search_text", "text", required);
}

export async function up(db: Db): Promise<void> {
  await categoryTable(db, "categories").execute();

  await numberedTable(db, "tutors")
    .addColumn("person_id", "integer", mayReferTo("people"))
    .addColumn("search_text", "text", required)
    .addColumn("name", "jsonb", required)
    .addColumn("headline", "jsonb", required)
    .addColumn("bio", "jsonb", required)
    .addColumn("picture", "text")
    .addColumn("sample", "boolean", off)
    .execute();

  await listingTable(db, "courses")
    .addColumn("category_id", "integer", refersTo("categories"))
    .addColumn("tutor_id", "integer", outlives("tutors"))
    .addColumn("languages", "jsonb", required)
    .addColumn("level", "text", required)
    .addColumn("mode", "text", required)
    .addColumn("duration", "jsonb", required)
    .addColumn("access_days", "integer")
    .addColumn("has_certificate", "boolean", required)
    .addColumn("projects", "integer", required)
    .addColumn("skills", "jsonb", required)
    .addColumn("highlights", "jsonb", required)
    .addColumn("faqs", "jsonb", required)
    .execute();
  // Holds all that a search reads, so that it never touches the long rows.
  await index(db, "courses", "position", "id", "status", "category_id", "tutor_id", "search_text");
  await index(db, "courses", "category_id", "position");

  await numberedTable(db, "sections")
    .addColumn("course_id", "integer", partOf("courses"))
    .addColumn("position", "integer", required)
    .addColumn("title", "jsonb", required)
    .addColumn("period", "jsonb")
    .addColumn("summary", "jsonb")
    .execute();
  await index(db, "sections", "course_id");

  await numberedTable(db, "lessons")
    .addColumn("section_id", "integer", partOf("sections"))
    .addColumn("position", "integer", required)
    .addColumn("title", "jsonb", required)
    .addColumn("minutes", "integer", required)
    .addColumn("is_preview", "boolean", off)
    .addColumn("body", "jsonb")
    .execute();
  await index(db, "lessons", "section_id");

  await listingTable(db, "packages")
    .addColumn("category_id", "integer", refersTo("categories"))
    .execute();

  await db.schema
    .createTable("package_courses")
    .addColumn("package_id", "integer", partOf("packages"))
    .addColumn("course_id", "integer", refersTo("courses"))
    .addColumn("position", "integer", required)
    .addPrimaryKeyConstraint("package_courses_key", ["package_id", "course_id"])
    .execute();
}
