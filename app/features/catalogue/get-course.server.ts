import { z } from "zod";
import type { Db } from "~/db/connection";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { type Locale, type Translated, translate } from "~/lib/locale";
import { type OutputOf, query } from "~/platform/operation";
import { selectCourseCards, toCourseCard } from "./course-cards.server";
import { visibleStatuses } from "./listings.server";

export const getCourse = query({
  name: "get-course",
  summary: "One course with its syllabus, questions and tutor",
  access: "public",
  input: z.object({ id: id() }),
  async run({ id }, { db, locale }) {
    const course = await selectCourseCards(db)
      .select(["description", "level", "mode", "accessDays", "hasCertificate", "projects"])
      .select(["skills", "highlights", "faqs"])
      .select(["tutors.headline", "tutors.bio", "tutors.sample", "tutors.picture as tutorPicture"])
      .where("courses.id", "=", id)
      .where("courses.status", "in", visibleStatuses)
      .executeTakeFirstOrThrow(notFound);

    const say = (text: Translated) => translate(text, locale);
    const { level, mode, accessDays, hasCertificate, projects, skills } = course;
    return {
      ...toCourseCard(course, locale),
      level,
      mode,
      accessDays,
      hasCertificate,
      projects,
      skills,
      description: say(course.description),
      highlights: course.highlights.map(say),
      faqs: course.faqs.map((faq) => ({ question: say(faq.question), answer: say(faq.answer) })),
      tutor: {
        name: say(course.tutorName),
        headline: say(course.headline),
        bio: say(course.bio),
        picture: course.tutorPicture,
        sample: course.sample,
      },
      sections: await outlineOf(db, id, locale),
    };
  },
});

export type Course = OutputOf<typeof getCourse>;

async function outlineOf(db: Db, courseId: number, locale: Locale) {
  const sections = await db
    .selectFrom("sections")
    .select(["id", "title", "period", "summary"])
    .where("courseId", "=", courseId)
    .orderBy("position")
    .execute();
  const lessons = await db
    .selectFrom("lessons")
    .innerJoin("sections", "sections.id", "lessons.sectionId")
    .select(["lessons.id", "sectionId", "lessons.title", "minutes", "isPreview", "body"])
    .where("courseId", "=", courseId)
    .orderBy("lessons.position")
    .execute();

  return sections.map((section) => ({
    id: section.id,
    title: translate(section.title, locale),
    period: translate(section.period, locale),
    summary: translate(section.summary, locale),
    lessons: lessons
      .filter(({ sectionId }) => sectionId === section.id)
      .map(({ id, title, minutes, isPreview, body }) => ({
        id,
        title: translate(title, locale),
        minutes,
        // The text of a locked lesson never leaves the server.
        preview: isPreview && body ? translate(body, locale) : null,
      })),
  }));
}
