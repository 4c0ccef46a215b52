import { number, rating, tint } from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";
import { course } from "../course-field.server";
import { figureFields } from "../figure-fields.server";

export const offerings = defineCollection({
  name: "offerings",
  label: "Offered courses",
  noun: "course",
  page: "/offering",
  fields: { course: course("Course"), tint: tint("Colour") },
});

/** Apart from `offerings`, so that the courses stay when sample figures are removed. */
export const offeringRecords = defineCollection({
  name: "offering-records",
  label: "Ratings and students of offered courses",
  noun: "record",
  page: "/offering",
  fields: {
    course: course("Course"),
    rating: rating("Rating"),
    students: number("Students so far, at least"),
  },
});

export const offeringFigures = defineCollection({
  name: "offering-figures",
  label: "Figures on the offering page",
  noun: "figure",
  page: "/offering",
  fields: figureFields,
});
