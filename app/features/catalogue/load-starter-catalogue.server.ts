import { z } from "zod";
import { translated } from "~/lib/fields";
import { contentLanguages, courseLevels, courseModes } from "~/lib/vocabulary";
import { addItem } from "~/platform/editing/add-item";
import type { Context } from "~/platform/operation";
import { translatedMarkdown } from "~/platform/rich-text";
import { readContentFile, readContentFolder } from "~/platform/shipped-files";
import { categories } from "./categories.editable.server";
import { courses } from "./courses/courses.editable.server";
import { packages } from "./packages/packages.editable.server";
import {
  addStarterListing,
  durationFile,
  listingFile,
  loadStarterCategories,
} from "./starter-listings.server";
import { tutors } from "./tutors.editable.server";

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
  duration: durationFile,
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
  await loadStarterCategories(context, categories);

  for (const { id, sample, ...tutor } of await readContentFile("tutors.yaml", z.array(tutorFile))) {
    await addItem(context, tutors, tutor, { expectedId: id });
    await context.db.updateTable("tutors").set({ sample }).where("id", "=", id).execute();
  }
  for (const course of await readContentFolder("courses", courseFile)) {
    await addStarterListing(context, courses, toCourse(course));
  }
  for (const bundle of await readContentFile("packages.yaml", z.array(packageFile))) {
    await addStarterListing(context, packages, { ...bundle, courseIds: bundle.courses });
  }
}

function toCourse({ tutor, duration, syllabus, ...course }: z.output<typeof courseFile>) {
  return {
    ...course,
    tutorId: tutor,
    durationCount: duration.count,
    durationUnit: duration.unit,
    sections: syllabus.map(({ lessons, ...section }) => ({
      ...section,
      lessons: lessons.map(({ preview, ...lesson }) => ({
        ...lesson,
        isPreview: Boolean(preview),
        body: preview,
      })),
    })),
  };
}
