import { link, optional, picture, words } from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";

export const team = defineCollection({
  name: "team",
  label: "Team",
  noun: "team member",
  page: "/teammember",
  fields: {
    name: words("Name"),
    role: words("Role"),
    picture: optional(picture("Photo")),
    link: optional(link("Profile address")),
  },
});
