import { sql } from "kysely";
import type { Db } from "../connection";
import { mayReferTo, numberedTable, off, required } from "./builders";

export async function up(db: Db): Promise<void> {
  await numberedTable(db, "reviews")
    .addColumn("person_id", "integer", mayReferTo("people"))
    .addColumn("course_id", "integer", mayReferTo("courses"))
    .addColumn("status", "text", required)
    .addColumn("sample", "boolean", off)
    .addColumn("rating", "integer", (rating) => rating.notNull().check(sql`rating between 1 and 5`))
    .addColumn("written_at", "timestamptz", required)
    .addColumn("search_text", "text", required)
    .addColumn("name", "jsonb", required)
    .addColumn("text", "jsonb", required)
    .execute();

  // In the order of the lists, and holding all that counts and ratings read.
  const listed = ["status", "sample", "written_at desc", "id desc", "rating"];
  await db.schema
    .createIndex("reviews_as_listed")
    .on("reviews")
    .columns([...listed, "course_id"])
    .execute();
  await db.schema
    .createIndex("reviews_of_course")
    .on("reviews")
    .columns(["course_id", ...listed])
    .execute();

  // Once for each course, and once for the company.
  await db.schema
    .createIndex("reviews_once_a_person")
    .unique()
    .on("reviews")
    .expression(sql`person_id, coalesce(course_id, 0)`)
    .execute();
}
