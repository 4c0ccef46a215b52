import {
  lines,
  link,
  number,
  optional,
  paragraph,
  picture,
  words,
} from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";
import { course } from "../course-field.server";
import { videoFields } from "../home/video-fields.server";

export const homeTexts = defineCollection({
  name: "home-texts",
  label: "Headlines and texts",
  page: "/",
  isSingle: true,
  fields: {
    title: words("Title in search results", { section: "Search engines" }),
    description: paragraph("Description in search results"),
    keywords: paragraph("Keywords"),
    phrases: lines("Headlines, typed in turn", { section: "Top of the page" }),
    lead: paragraph("Text under the headline"),
    ...videoFields,
    featuredCourse: optional(course("Featured course")),
    invitationTitle: words("Heading", { section: "Call to action" }),
    invitationText: paragraph("Text"),
  },
});

export const homeRating = defineCollection({
  name: "home-rating",
  label: "Rating shown until there are reviews",
  page: "/",
  isSingle: true,
  fields: { text: words("Text"), rating: number("Rating out of 5", { max: 5 }) },
});

export const popularCourses = defineCollection({
  name: "popular-courses",
  label: "Popular courses",
  noun: "course",
  page: "/",
  fields: {
    tab: words("Tab"),
    subtab: optional(words("Subtab, where several courses share the tab")),
    course: course("Course"),
    ...videoFields,
  },
});

export const pickedCourses = defineCollection({
  name: "picked-courses",
  label: "Courses shown first in their category",
  noun: "course",
  page: "/",
  fields: { course: course("Course") },
});

export const lifeTiles = defineCollection({
  name: "life-tiles",
  label: "Life beyond the classroom",
  noun: "tile",
  page: "/",
  fields: {
    title: words("Title"),
    text: words("Text"),
    picture: picture("Picture"),
    link: link("Link"),
  },
});

export const partners = defineCollection({
  name: "partners",
  label: "Trusted partners",
  noun: "partner",
  page: "/",
  fields: {
    name: words("Name"),
    picture: picture("Logo"),
    link: link("Website"),
    stars: number("Stars", { max: 5 }),
  },
});

export const partnersPanel = defineCollection({
  name: "partners-panel",
  label: "Message beside the partners",
  page: "/",
  isSingle: true,
  fields: {
    message: words("Message"),
    partners: number("Number of partners"),
    satisfaction: number("Satisfaction, in per cent", { max: 100 }),
  },
});

export const works = defineCollection({
  name: "works",
  label: "Our works",
  noun: "work",
  page: "/",
  fields: { name: words("Client"), picture: picture("Picture"), link: link("Website") },
});
