import { countRows } from "~/db/queries";
import { invalidField } from "~/lib/errors";
import { email } from "~/lib/fields";
import { defineEditable } from "~/platform/editing/editable";
import * as field from "~/platform/editing/field-kinds";
import { usedBy } from "~/platform/editing/in-use";
import { tableStore } from "~/platform/editing/table-store";

export const branches = defineEditable({
  name: "branches",
  label: "Branches",
  noun: "branch",
  hint: "Each one's office shows in the footer and on the contact page.",
  page: "/contact",
  store: tableStore({
    table: "branches",
    has: ["position", "sample"],
    statuses: ["draft", "published", "archived"],
    fields: {
      city: field.words("City", { max: 80 }),
      address: field.words("Address", { max: 300 }),
      phone: field.phone("Phone"),
      emails: field.withRule(
        field.tags("Email addresses", { max: 5 }),
        (all) => all.every((one) => email().safeParse(one).success),
        "Write each one like office@example.com",
      ),
      isMain: field.tick("This is the main office", { hint: "Only one can be." }),
      latitude: field.optional(
        field.number("Latitude", {
          min: -90,
          max: 90,
          section: "Map",
          hint: "Such as 22.7533. Leave both empty for no map.",
        }),
      ),
      longitude: field.optional(field.number("Longitude", { min: -180, max: 180 })),
    },
    columns({ latitude, longitude }) {
      if ((latitude === undefined) === (longitude === undefined)) return {};
      throw invalidField(latitude === undefined ? "latitude" : "longitude", "The map needs both");
    },
    async afterWrite({ isMain }, { db, id }) {
      if (!isMain) return;
      await db.updateTable("branches").set({ isMain: false }).where("id", "!=", id).execute();
    },
    whyKept: async ({ id }, db) =>
      usedBy({ lead: await countRows(db.selectFrom("leads").where("branchId", "=", id)) }),
  }),
});
