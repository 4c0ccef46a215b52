import { defineEditable } from "~/platform/editing/editable";
import * as field from "~/platform/editing/field-kinds";
import { settingsStore } from "~/platform/editing/settings-store";
import { listSettings } from "./list-settings.server";

const length = (label: string, section?: string) =>
  field.number(label, { min: 1, max: 100, whole: true, section });

export const listLengths = defineEditable({
  name: "list-lengths",
  label: "List lengths",
  hint: "How many items the public lists show at a time.",
  store: settingsStore({
    settings: listSettings,
    fields: {
      catalogueFirst: length("Courses and products shown at first", "Courses and products"),
      catalogueMore: length("Courses and products added by Load More"),
      templatesFirst: length("Templates shown at first", "Templates"),
      templatesMore: length("Templates added by Load More"),
    },
    read: ({ catalogue, templates }) => ({
      catalogueFirst: catalogue.first,
      catalogueMore: catalogue.more,
      templatesFirst: templates.first,
      templatesMore: templates.more,
    }),
    write: (value) => ({
      catalogue: { first: value.catalogueFirst, more: value.catalogueMore },
      templates: { first: value.templatesFirst, more: value.templatesMore },
    }),
  }),
});
