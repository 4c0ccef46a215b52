import { json } from "~/db/columns";
import { defineEditable } from "~/platform/editing/editable";
import * as field from "~/platform/editing/field-kinds";
import { tableStore } from "~/platform/editing/table-store";
import {
  durationCountField,
  durationUnitField,
  languagesField,
  listingFields,
  listingStore,
  searchedByTitle,
  toDuration,
} from "../listing-fields.server";
import { templatePath } from "../paths";
import { checkPreview, explainVerdict } from "./preview-check.server";

export const templates = defineEditable({
  name: "templates",
  label: "Templates",
  noun: "template",
  page: "/templates",
  store: tableStore({
    ...listingStore,
    table: "templates",
    fields: {
      ...listingFields("templateCategories"),
      previewUrl: field.optional(
        field.link("Preview address", {
          section: "The website",
          hint: "Each save checks whether it can be shown inside this site.",
        }),
      ),
      themes: field.number("Themes", { min: 1, max: 1000, whole: true }),
      languages: languagesField("Available in"),
      deliveryCount: durationCountField("Delivery time"),
      deliveryUnit: durationUnitField,
      hasAgreement: field.tick("Comes with an agreement"),
    },
    apart: ["previewUrl", "deliveryCount", "deliveryUnit"],
    initial: () => ({
      icon: "lucide:layout-template",
      themes: 1,
      languages: ["en" as const],
      deliveryUnit: "week" as const,
    }),
    unpack: ({ preview, delivery }) => ({
      previewUrl: preview?.url,
      deliveryCount: delivery.count,
      deliveryUnit: delivery.unit,
    }),
    prepare: async ({ previewUrl }, { config }) =>
      previewUrl ? checkPreview(previewUrl, config) : null,
    columns: (template, { prepared }) => ({
      ...searchedByTitle(template),
      delivery: toDuration(template.deliveryCount, template.deliveryUnit),
      preview: prepared ? json(prepared) : null,
    }),
    notice: ({ preview }) => (preview ? explainVerdict(preview.verdict) : undefined),
    path: ({ id }) => templatePath(id),
  }),
});
