import { z } from "zod";
import { json } from "~/db/columns";
import { continueIds } from "~/db/queries";
import { translated } from "~/lib/fields";
import type { Translated } from "~/lib/locale";
import { searchTextOf } from "~/lib/search-text";
import { contentLanguages, courseLevels, courseModes, durationUnits } from "~/lib/vocabulary";
import type { Context } from "~/platform/operation";
import { translatedMarkdown } from "~/platform/rich-text";
import { readContentFile, readContentFolder } from "~/platform/shipped-files";
import { categoryIdOf, listingColumns, listingFile } from "./listings.server";
import { loadStarterCategories } from "./load-starter-categories.server";

const sentences = translated({ max: 1000 });

const tutorFile = z.object({
  id: z.int(),
  name: translated(),
  headline: translated(),
  bio: sentences,
  sample: z.boolean(),
});

const courseFile = listingFile.extend({
  tutor: z.int(),
  level: z.enum(courseLevels),
  mode: z.enum(courseModes),
  languages: z.array(z.enum(contentLanguages)),
  duration: z.object({ count: z.int(), unit: z.enum(durationUnits) }),
  projects: z.int(),
  skills: z.array(z.string()),
  highlights: z.array(sentences),
  faqs: z.array(z.object({ question: sentences, answer: sentences })),
  syllabus: z.array(
    z.object({
      title: translated(),
      period: translated(),
      summary: sentences,
      lessons: z.array(
        z.object({ title: translated(), minutes: z.int(), preview: translatedMarkdown.optional() }),
      ),
    }),
  ),
});

const packageFile = listingFile.extend({ courses: z.array(z.int()) });

export async function loadStarterCatalogue(context: Context): Promise<void> {
  const { db } = context;

  await loadStarterCategories(db, "categories");

  const tutors = await readContentFile("tutors.yaml", z.array(tutorFile));
  const tutorRows = tutors.map(({ name, headline, bio, ...tutor }) => ({
    ...tutor,
    name: json(name),
    headline: json(headline),
    bio: json(bio),
    searchText: searchTextOf(name),
  }));
  await db.insertInto("tutors").values(tutorRows).execute();

  for (const course of await readContentFolder("courses", courseFile)) {
    await insertCourse(context, course);
  }
  for (const bundle of await readContentFile("packages.yaml", z.array(packageFile))) {
    await insertPackage(context, bundle);
  }
  for (const table of ["tutors", "courses", "packages"] as const) await continueIds(db, table);
}

async function insertCourse({ db, now }: Context, course: z.output<typeof courseFile>) {
  await db
    .insertInto("courses")
    .values({
      ...listingColumns(course, now),
      categoryId: categoryIdOf(db, course.category),
      tutorId: course.tutor,
      level: course.level,
      mode: course.mode,
      projects: course.projects,
      hasCertificate: true,
      languages: json(course.languages),
      duration: json(course.duration),
      skills: json(course.skills),
      highlights: json(course.highlights),
      faqs: json(course.faqs),
    })
    .execute();

  for (const [position, { title, period, summary, lessons }] of course.syllabus.entries()) {
    const texts = { title: json(title), period: json(period), summary: json(summary) };
    const section = await db
      .insertInto("sections")
      .values({ courseId: course.id, position, ...texts })
      .returning("id")
      .executeTakeFirstOrThrow();
    const lessonRows = lessons.map((lesson, position) => ({
      sectionId: section.id,
      position,
      title: json(lesson.title),
      minutes: lesson.minutes,
      isPreview: Boolean(lesson.preview),
      body: lesson.preview ? json<Translated>(lesson.preview) : null,
    }));
    await db.insertInto("lessons").values(lessonRows).execute();
  }
}

async function insertPackage({ db, now }: Context, bundle: z.output<typeof packageFile>) {
  await db
    .insertInto("packages")
    .values({ ...listingColumns(bundle, now), categoryId: categoryIdOf(db, bundle.category) })
    .execute();
  const members = bundle.courses.map((courseId, position) => ({
    packageId: bundle.id,
    courseId,
    position,
  }));
  await db.insertInto("packageCourses").values(members).execute();
}
