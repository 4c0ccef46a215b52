import type { InferResult } from "kysely";
import type { Db } from "~/db/connection";
import { visibleStatuses } from "~/features/catalogue/listings.server";
import { type Locale, translate } from "~/lib/locale";

/** Each comes with its course only while visitors can see it. */
export function approvedReviews(db: Db) {
  return db
    .selectFrom("reviews")
    .leftJoin("courses", (join) =>
      join.onRef("courses.id", "=", "courseId").on("courses.status", "in", visibleStatuses),
    )
    .where("reviews.status", "=", "approved");
}

/** Selects what `toReview` needs: real reviews before samples, the newest first. */
export function selectReviews(db: Db) {
  return approvedReviews(db)
    .select(["reviews.id", "name", "text", "rating", "writtenAt", "sample"])
    .select(["courses.id as courseId", "courses.title as courseTitle"])
    .orderBy("sample")
    .orderBy("writtenAt", "desc")
    .orderBy("reviews.id", "desc");
}

type Row = InferResult<ReturnType<typeof selectReviews>>[number];

export function toReview({ name, text, courseId, courseTitle, ...review }: Row, locale: Locale) {
  return {
    ...review,
    name: translate(name, locale),
    text: translate(text, locale),
    course:
      courseId && courseTitle ? { id: courseId, title: translate(courseTitle, locale) } : null,
  };
}
export type Review = ReturnType<typeof toReview>;
