import { defineCollection } from "../collection.server";
import { link, optional, picture, words } from "../field-kinds.server";

export const team = defineCollection({
  name: "team",
  label: "Team",
  page: "/teammember",
  fields: {
    name: words("Name"),
    role: words("Role"),
    picture: optional(picture("Photo")),
    link: optional(link("Profile address")),
  },
});
