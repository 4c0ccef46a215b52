import { query } from "~/platform/operation";
import { listingSearch, searchListings } from "../listing-search.server";
import { selectCourseCards, toCourseCard } from "./course-cards.server";

export const searchCourses = query({
  name: "search-courses",
  summary: "Courses whose title, category or tutor contains a text, by category and language",
  access: "public",
  input: listingSearch,
  run: (search, { db, locale }) =>
    searchListings(db, "courses", search, async (ids) => {
      const rows = await selectCourseCards(db).where("courses.id", "in", ids).execute();
      return rows.map((row) => toCourseCard(row, locale));
    }),
});
