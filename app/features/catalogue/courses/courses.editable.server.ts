import { countRows } from "~/db/queries";
import { defineEditable } from "~/platform/editing/editable";
import { usedBy } from "~/platform/editing/in-use";
import { tableStore } from "~/platform/editing/table-store";
import { listingStore, searchedByTitle, toDuration } from "../listing-fields.server";
import { coursePath } from "../paths";
import { type CourseValue, courseFields } from "./course-fields.server";
import { readSyllabus, writeSyllabus } from "./syllabus.server";

const newCourse: Partial<CourseValue> = {
  icon: "lucide:graduation-cap",
  languages: ["en"],
  level: "all",
  mode: "both",
  durationUnit: "month",
  projects: 0,
  hasCertificate: true,
  highlights: [],
  skills: [],
  sections: [],
  faqs: [],
};

export const courses = defineEditable({
  name: "courses",
  label: "Courses",
  noun: "course",
  page: "/courses",
  store: tableStore({
    ...listingStore,
    table: "courses",
    fields: courseFields,
    apart: ["durationCount", "durationUnit", "sections"],
    initial: () => newCourse,
    unpack: ({ duration }) => ({ durationCount: duration.count, durationUnit: duration.unit }),
    read: async ({ id }, db) => ({ sections: await readSyllabus(db, id) }),
    columns: (course) => ({
      ...searchedByTitle(course),
      duration: toDuration(course.durationCount, course.durationUnit),
    }),
    afterWrite: ({ sections }, { db, id }) => writeSyllabus(db, id, sections),
    whyKept: async ({ id }, db) =>
      usedBy({
        package: await countRows(db.selectFrom("packageCourses").where("courseId", "=", id)),
      }),
    path: ({ id }) => coursePath(id),
  }),
});
