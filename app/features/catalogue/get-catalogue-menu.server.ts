import { z } from "zod";
import { type Translated, translate } from "~/lib/locale";
import { type OutputOf, query } from "~/platform/operation";
import { visibleStatuses } from "./listings.server";

/** The menus are on every page, so they stay this short however large the catalogue grows. */
const longestMenu = 14;

export const getCatalogueMenu = query({
  name: "get-catalogue-menu",
  summary: "The categories with their first courses, and the first packages",
  access: "public",
  input: z.object({}),
  remember: true,
  async run(_input, { db, locale }) {
    const categories = await db.selectFrom("categories").selectAll().orderBy("position").execute();
    const ranked = db
      .selectFrom("courses")
      .select(["id", "title", "categoryId", "position"])
      .select((eb) =>
        eb.fn
          .agg<number>("row_number")
          .over((over) => over.partitionBy("categoryId").orderBy("position"))
          .as("place"),
      )
      .where("status", "in", visibleStatuses);
    const courses = await db
      .selectFrom(ranked.as("ranked"))
      .selectAll()
      .where("place", "<=", longestMenu)
      .orderBy("position")
      .execute();
    const packages = await db
      .selectFrom("packages")
      .select(["id", "title"])
      .where("status", "=", "published")
      .orderBy("position")
      .limit(longestMenu)
      .execute();

    const toLink = (row: { id: number; title: Translated }) => ({
      id: row.id,
      title: translate(row.title, locale),
    });
    return {
      categories: categories.map(({ id, slug, name }) => ({
        slug,
        name: translate(name, locale),
        courses: courses.filter(({ categoryId }) => categoryId === id).map(toLink),
      })),
      courses: courses.slice(0, 12).map(toLink),
      packages: packages.map(toLink),
    };
  },
});

export type CatalogueMenu = OutputOf<typeof getCatalogueMenu>;
