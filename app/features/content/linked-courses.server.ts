import { selectCourseCards, toCourseCard } from "~/features/catalogue/courses/course-cards.server";
import { translate } from "~/lib/locale";
import type { Context } from "~/platform/operation";

/** Puts each item's course in place of its id, and drops items whose course is not open. */
export async function withOpenCourses<Item extends { course: number }>(
  { db, locale }: Context,
  items: Item[],
) {
  if (items.length === 0) return [];
  const ids = items.map(({ course }) => course);
  const rows = await selectCourseCards(db)
    .select(["level", "projects", "skills", "highlights", "hasCertificate"])
    .where("courses.id", "in", ids)
    .where("courses.status", "=", "published")
    .execute();

  return items.flatMap(({ course: courseId, ...item }) => {
    const row = rows.find(({ id }) => id === courseId);
    if (!row) return [];
    const { icon, level, projects, skills, hasCertificate } = row;
    const highlights = row.highlights.map((highlight) => translate(highlight, locale));
    const details = { icon, level, projects, skills, hasCertificate, highlights };
    return { ...item, course: { ...toCourseCard(row, locale), ...details } };
  });
}
