import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { translate } from "~/lib/locale";
import { sliceFields } from "~/lib/paging";
import { query } from "~/platform/operation";
import { visibleStatuses } from "../listings.server";
import { selectCourseCards, toCourseCard } from "./course-cards.server";

export const listCourses = query({
  name: "list-courses",
  summary: "Every course that visitors can see, with its description",
  access: "public",
  input: z.object(sliceFields),
  async run(slice, { db, locale }) {
    const courses = selectCourseCards(db)
      .select("courses.description")
      .where("courses.status", "in", visibleStatuses);
    const page = await fetchPage(courses, slice);
    const rows = page.rows.map((row) => ({
      ...toCourseCard(row, locale),
      description: translate(row.description, locale),
    }));
    return { ...page, rows };
  },
});
