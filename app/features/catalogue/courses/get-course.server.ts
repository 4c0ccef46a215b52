import { z } from "zod";
import type { Db } from "~/db/connection";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { type Locale, type Translated, translate } from "~/lib/locale";
import { type OutputOf, query } from "~/platform/operation";
import { visibleStatuses } from "../listings.server";
import { selectCourseCards, toCourseCard } from "./course-cards.server";
import { readSyllabus } from "./syllabus.server";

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
    const { tutorName, headline, bio } = course;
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
      tutor: tutorName &&
        headline &&
        bio && {
          name: say(tutorName),
          headline: say(headline),
          bio: say(bio),
          picture: course.tutorPicture,
          sample: course.sample === true,
        },
      sections: await outlineOf(db, id, locale),
    };
  },
});

export type Course = OutputOf<typeof getCourse>;

async function outlineOf(db: Db, courseId: number, locale: Locale) {
  const say = (text?: Translated) => (text ? translate(text, locale) : null);
  return (await readSyllabus(db, courseId)).map((section) => ({
    id: section.id,
    title: translate(section.title, locale),
    period: say(section.period),
    summary: say(section.summary),
    lessons: section.lessons.map(({ id, title, minutes, isPreview, body }) => ({
      id,
      title: translate(title, locale),
      minutes,
      // The text of a locked lesson never leaves the server.
      preview: isPreview ? say(body) : null,
    })),
  }));
}
