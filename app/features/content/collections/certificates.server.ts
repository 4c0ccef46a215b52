import { choice, optional, picture, tags, words } from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";
import { course } from "../course-field.server";

export const certificates = defineCollection({
  name: "certificates",
  label: "Certifications",
  noun: "certification",
  page: "/certificate",
  fields: {
    title: words("Title"),
    group: choice("Section", { technical: "Technical", professional: "Professional" }),
    course: course("Course that leads to it"),
    issuer: optional(words("Issuer, if not you")),
    picture: optional(picture("Picture of the certificate")),
    skills: tags("Skills"),
  },
});
