import { websiteCollection } from "~/lib/vocabulary";
import * as field from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";

export const readyMadeWebsites = defineCollection({
  name: websiteCollection,
  label: "Ready-made websites",
  noun: "website",
  isSold: true,
  page: "/templates",
  fields: {
    title: field.words("Title"),
    description: field.paragraph("Description"),
    category: field.choice("Category", {
      ngo: "NGO",
      gym: "Gym",
      education: "Education",
      "real-estate": "Real Estate",
      "tour-and-travels": "Tour & Travels",
    }),
    price: field.number("Price in rupees, including GST"),
    url: field.link("Address of the site to show"),
    picture: field.optional(field.picture("Screenshot")),
    icon: field.icon("Icon"),
  },
});
