import type { StoredOf } from "~/platform/editing/field";
import * as field from "~/platform/editing/field-kinds";
import { levelLabels, modeLabels } from "../labels";
import {
  durationCountField,
  durationUnitField,
  inEnglish,
  languagesField,
  listingFields,
  pointsField,
  tutorField,
} from "../listing-fields.server";
import { syllabusField } from "./syllabus.server";

export const courseFields = {
  ...listingFields(),
  tutorId: tutorField({ section: "How it is taught" }),
  languages: languagesField("Taught in"),
  level: field.choice("Level", inEnglish(levelLabels)),
  mode: field.choice("Mode", inEnglish(modeLabels)),
  durationCount: durationCountField("Duration"),
  durationUnit: durationUnitField,
  accessDays: field.optional(
    field.number("Days of access", {
      min: 1,
      max: 3650,
      whole: true,
      hint: "Leave it empty for no deadline.",
    }),
  ),
  projects: field.number("Projects", { max: 100, whole: true }),
  hasCertificate: field.tick("Students get a certificate"),
  highlights: pointsField("Highlights", { section: "What students learn" }),
  skills: field.tags("Skills"),
  sections: syllabusField,
  faqs: field.group("Questions and answers", {
    section: "FAQs",
    noun: "question",
    max: 50,
    fields: {
      question: field.words("Question", { max: 300 }),
      answer: field.paragraph("Answer", { max: 2000 }),
    },
  }),
};

export type CourseValue = StoredOf<typeof courseFields>;
