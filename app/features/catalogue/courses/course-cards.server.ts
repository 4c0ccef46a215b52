import type { InferResult } from "kysely";
import type { Db } from "~/db/connection";
import { type Locale, translate } from "~/lib/locale";
import { toCard } from "../listings.server";

/** Selects what `toCourseCard` needs, in the catalogue's order. Add the conditions. */
export function selectCourseCards(db: Db) {
  return db
    .selectFrom("courses")
    .innerJoin("categories", "categories.id", "courses.categoryId")
    .leftJoin("tutors", "tutors.id", "courses.tutorId")
    .select([
      "courses.id",
      "courses.status",
      "courses.title",
      "courses.summary",
      "courses.pricePaise",
      "courses.icon",
      "courses.picture",
      "courses.duration",
      "courses.languages",
      "categories.name as categoryName",
      "categories.tint",
      "tutors.name as tutorName",
      "tutors.sample as sampleTutor",
    ])
    .orderBy("courses.position")
    .orderBy("courses.id");
}

type Row = InferResult<ReturnType<typeof selectCourseCards>>[number];

export function toCourseCard(row: Row, locale: Locale) {
  return {
    ...toCard(row, locale),
    comingSoon: row.status === "coming_soon",
    duration: row.duration,
    languages: row.languages,
    tutorName: row.tutorName && translate(row.tutorName, locale),
    sampleTutor: row.sampleTutor === true,
  };
}
export type CourseCard = ReturnType<typeof toCourseCard>;
