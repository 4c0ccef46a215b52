import { z } from "zod";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { translate } from "~/lib/locale";
import { query } from "~/platform/operation";
import { selectCourseCards, toCourseCard } from "../courses/course-cards.server";
import { toCard, visibleStatuses } from "../listings.server";

export const getPackage = query({
  name: "get-package",
  summary: "One package with the courses in it",
  access: "public",
  input: z.object({ id: id() }),
  async run({ id }, { db, locale }) {
    const found = await db
      .selectFrom("packages")
      .innerJoin("categories", "categories.id", "packages.categoryId")
      .selectAll("packages")
      .select(["categories.name as categoryName", "categories.tint"])
      .where("packages.id", "=", id)
      .where("status", "=", "published")
      .executeTakeFirstOrThrow(notFound);
    const courses = await selectCourseCards(db)
      .innerJoin("packageCourses", "packageCourses.courseId", "courses.id")
      .where("packageId", "=", id)
      .where("courses.status", "in", visibleStatuses)
      .clearOrderBy()
      .orderBy("packageCourses.position")
      .execute();

    return {
      ...toCard(found, locale),
      description: translate(found.description, locale),
      courses: courses.map((course) => toCourseCard(course, locale)),
    };
  },
});
