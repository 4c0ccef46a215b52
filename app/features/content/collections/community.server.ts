import {
  icon,
  optional,
  paragraph,
  picture,
  richText,
  words,
} from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";

export const communityPage = defineCollection({
  name: "community-page",
  label: "Community page",
  page: "/KalkiNgo",
  isSingle: true,
  fields: {
    heading: words("Heading"),
    story: richText("Story"),
    picture: optional(picture("Picture")),
  },
});

export const programmes = defineCollection({
  name: "programmes",
  label: "Community programmes",
  noun: "programme",
  page: "/KalkiNgo",
  fields: {
    title: words("Title"),
    schedule: words("When it runs"),
    description: paragraph("Description"),
    icon: icon("Icon"),
    picture: optional(picture("Picture")),
  },
});
