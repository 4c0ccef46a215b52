import type { Db } from "~/db/connection";
import { defineEditable } from "~/platform/editing/editable";
import * as field from "~/platform/editing/field-kinds";
import { tableStore } from "~/platform/editing/table-store";
import { listingFields, listingStore, searchedByTitle } from "../listing-fields.server";
import { visibleStatuses } from "../listings.server";
import { itemPath } from "../paths";

async function everyCourse(db: Db) {
  const courses = await db
    .selectFrom("courses")
    .select(["id", "title", "status"])
    .orderBy("position")
    .execute();
  return courses.map(({ id, title, status }) => ({
    id,
    label: visibleStatuses.includes(status) ? title.en : `${title.en} (${status})`,
  }));
}

export const packages = defineEditable({
  name: "packages",
  label: "Packages",
  noun: "package",
  hint: "Several courses at one price.",
  page: "/courses",
  store: tableStore({
    ...listingStore,
    table: "packages",
    statuses: ["draft", "published", "archived"],
    fields: {
      ...listingFields(),
      courseIds: field.references("Courses", everyCourse, { min: 1, section: "What it holds" }),
    },
    apart: ["courseIds"],
    initial: () => ({ icon: "lucide:layers" }),
    async read({ id }, db) {
      const members = await db
        .selectFrom("packageCourses")
        .select("courseId")
        .where("packageId", "=", id)
        .orderBy("position")
        .execute();
      return { courseIds: members.map(({ courseId }) => courseId) };
    },
    columns: searchedByTitle,
    async afterWrite({ courseIds }, { db, id: packageId }) {
      const members = courseIds.map((courseId, position) => ({ packageId, courseId, position }));
      await db.deleteFrom("packageCourses").where("packageId", "=", packageId).execute();
      await db.insertInto("packageCourses").values(members).execute();
    },
    path: ({ id }) => itemPath({ kind: "package", id }),
  }),
});
