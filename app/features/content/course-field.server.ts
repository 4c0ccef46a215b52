import type { Db } from "~/db/connection";
import { reference } from "~/platform/editing/field-kinds";

async function allCourses(db: Db) {
  const rows = await db.selectFrom("courses").select(["id", "title", "status"]).execute();
  return rows
    .map(({ id, title, status }) => ({
      id,
      label: status === "published" ? title.en : `${title.en} (${status.replace("_", " ")})`,
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export const course = (label: string) => ({
  ...reference(label, allCourses, { hint: "It shows only while the course is published" }),
  refersTo: "courses",
});
