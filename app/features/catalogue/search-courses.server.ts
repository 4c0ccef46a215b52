import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { sliceFields } from "~/lib/paging";
import { query } from "~/platform/operation";
import { selectCourseCards, toCourseCard } from "./course-cards.server";
import { listingFilters, matchesFilters } from "./listings.server";

export const searchCourses = query({
  name: "search-courses",
  summary: "Courses whose title, category or tutor contains a text, by category and language",
  access: "public",
  input: z.object({ ...listingFilters, ...sliceFields }),
  async run({ limit, offset, ...filters }, { db, locale }) {
    const matching = db
      .selectFrom("courses")
      .select("id")
      .where((eb) => matchesFilters(eb, filters))
      .orderBy("position")
      .orderBy("id");
    // The ids come from an index alone; only the courses on the page are then read and joined.
    const page = await fetchPage(matching, { limit, offset });
    const ids = page.rows.map(({ id }) => id);
    const rows = ids.length
      ? await selectCourseCards(db).where("courses.id", "in", ids).execute()
      : [];
    return { ...page, rows: rows.map((row) => toCourseCard(row, locale)) };
  },
});
