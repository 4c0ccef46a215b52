import { z } from "zod";
import { contains } from "~/db/queries";
import { optional, text } from "~/lib/fields";
import { translate } from "~/lib/locale";
import { query } from "~/platform/operation";
import { visibleStatuses } from "../listings.server";

export const suggestCourses = query({
  name: "suggest-courses",
  summary: "The first twenty courses whose title contains a text",
  access: "public",
  input: z.object({ q: optional(text()) }),
  async run({ q }, { db, locale }) {
    if (!q) return [];
    const courses = await db
      .selectFrom("courses")
      .select(["id", "title"])
      .where("status", "in", visibleStatuses)
      .where(contains("searchText", q))
      .orderBy("position")
      .limit(20)
      .execute();
    return courses.map(({ id, title }) => ({ id, title: translate(title, locale) }));
  },
});
