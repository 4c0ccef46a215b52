import {
  optional,
  paragraph,
  picture,
  rating,
  richText,
  words,
} from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";

export const aboutPage = defineCollection({
  name: "about-page",
  label: "About page",
  page: "/about",
  isSingle: true,
  fields: {
    heading: words("Heading"),
    lead: paragraph("Opening sentence"),
    story: richText("What you do"),
  },
});

export const purposes = defineCollection({
  name: "purposes",
  label: "Mission and vision",
  noun: "statement",
  page: "/about",
  fields: { title: words("Title"), statement: words("Statement"), detail: paragraph("Detail") },
});

export const testimonials = defineCollection({
  name: "testimonials",
  label: "Client testimonials",
  noun: "testimonial",
  page: "/about",
  fields: {
    name: words("Name"),
    company: optional(words("Their company")),
    feedback: paragraph("What they said"),
    rating: rating("Rating"),
    picture: optional(picture("Photo")),
  },
});
