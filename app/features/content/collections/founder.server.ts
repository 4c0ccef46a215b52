import {
  lines,
  link,
  optional,
  paragraph,
  picture,
  richText,
  words,
} from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";
import { figureFields } from "../figure-fields.server";

export const founder = defineCollection({
  name: "founder",
  label: "Founder",
  page: "/founder",
  isSingle: true,
  fields: {
    name: words("Name"),
    role: words("Role"),
    picture: optional(picture("Photo")),
    quote: paragraph("Quote"),
    bio: richText("Biography"),
    expertise: lines("Expertise"),
    achievements: lines("Key achievements"),
    linkedin: optional(link("LinkedIn address")),
    twitter: optional(link("Twitter address")),
    whatsapp: optional(link("WhatsApp address")),
  },
});

export const milestones = defineCollection({
  name: "milestones",
  label: "Founder's milestones",
  noun: "milestone",
  page: "/founder",
  fields: figureFields,
});
