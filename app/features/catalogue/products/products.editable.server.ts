import { defineEditable } from "~/platform/editing/editable";
import * as field from "~/platform/editing/field-kinds";
import { tableStore } from "~/platform/editing/table-store";
import {
  languagesField,
  listingFields,
  listingStore,
  pointsField,
  searchedByTitle,
  tutorField,
} from "../listing-fields.server";
import { productPath } from "../paths";
import { isUploadedOrShipped } from "./product-files.server";

const download = field.file("Download", {
  section: "What people get",
  hint: "While the price is 0, anyone may download it. It is saved under the product's title.",
});

export const products = defineEditable({
  name: "products",
  label: "Products",
  noun: "product",
  page: "/products",
  store: tableStore({
    ...listingStore,
    table: "products",
    fields: {
      ...listingFields(),
      file: field.optional(field.withRule(download, isUploadedOrShipped, "Upload the file")),
      includes: pointsField("What is inside"),
      languages: languagesField("Written in"),
      tutorId: tutorField(),
    },
    initial: () => ({ icon: "lucide:file-text", languages: ["en" as const] }),
    columns: searchedByTitle,
    path: ({ id }) => productPath(id),
  }),
});
