import { sql } from "kysely";
import { z } from "zod";
import { query } from "~/platform/operation";
import { leadsOfPeriod, reportFilters, tally } from "./leads-of-period.server";

const count = sql<number>`count(*)`.as("count");

export const getTrafficSources = query({
  name: "get-traffic-sources",
  summary:
    "Where the leads of a period came from, overall and for the four courses most asked about",
  access: "leads:read",
  input: z.object({ period: reportFilters.period }),
  async run(filters, context) {
    const { leads } = await leadsOfPeriod(context, filters);
    const sourcesOf = async (some: typeof leads, most: number) =>
      tally(
        await some.select(["source", count]).groupBy("source").execute(),
        ({ source }) => source,
        most,
      );

    const top = leads
      .select(["courseId", count])
      .where("courseId", "is not", null)
      .groupBy("courseId")
      .orderBy("count", "desc")
      .orderBy("courseId")
      .limit(4);
    const topCourses = await context.db
      .selectFrom(top.as("top"))
      .innerJoin("courses", "courses.id", "top.courseId")
      .select(["courses.id", "title", "count"])
      .orderBy("count", "desc")
      .orderBy("courses.id")
      .execute();

    const courses = [];
    for (const { id, title, count } of topCourses) {
      courses.push({
        id,
        title: title.en,
        count,
        sources: await sourcesOf(leads.where("courseId", "=", id), 3),
      });
    }
    return { sources: await sourcesOf(leads, 7), courses };
  },
});
