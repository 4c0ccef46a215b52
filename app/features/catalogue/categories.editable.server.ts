import type { Db } from "~/db/connection";
import { freeSlugIn } from "~/db/free-slug";
import { countRows } from "~/db/queries";
import { searchTextOf } from "~/lib/search-text";
import { defineEditable } from "~/platform/editing/editable";
import * as field from "~/platform/editing/field-kinds";
import { usedBy } from "~/platform/editing/in-use";
import { tableStore } from "~/platform/editing/table-store";
import type { CategoryTable } from "./listing-fields.server";

type Listings = "courses" | "packages" | "products" | "templates";

/** `members` gives the tables that refer to it, by what one of their rows is called. */
function categoryStore(table: CategoryTable, members: Record<string, Listings>) {
  async function countMembers(db: Db, id: number) {
    const counts: Record<string, number> = {};
    for (const [noun, listings] of Object.entries(members)) {
      counts[noun] = await countRows(db.selectFrom(listings).where("categoryId", "=", id));
    }
    return counts;
  }

  return tableStore({
    table,
    has: ["position", "searchText"],
    fields: {
      name: field.words("Name", { max: 60 }),
      tint: field.tint("Colour", { hint: "Of its label, and of covers that have no picture." }),
    },
    initial: () => ({ tint: "indigo" as const }),
    columns: async ({ name }, { db, row }) => ({
      searchText: searchTextOf(name),
      // Chosen once, so that links outlive a change of name.
      slug: row?.slug ?? (await freeSlugIn(db, table, { title: name.en, fallback: "category" })),
    }),
    whyKept: async ({ id }, db) => usedBy(await countMembers(db, id)),
  });
}

export const categories = defineEditable({
  name: "categories",
  label: "Categories",
  noun: "category",
  hint: "Courses, packages and products share these.",
  page: "/courses",
  store: categoryStore("categories", {
    course: "courses",
    package: "packages",
    product: "products",
  }),
});

export const templateCategories = defineEditable({
  name: "template-categories",
  label: "Template categories",
  noun: "category",
  page: "/templates",
  store: categoryStore("templateCategories", { template: "templates" }),
});
