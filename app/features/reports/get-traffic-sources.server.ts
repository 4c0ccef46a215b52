import { z } from "zod";
import { query } from "~/platform/operation";
import { leadsOfPeriod, tally } from "./leads-of-period.server";

export const getTrafficSources = query({
  name: "get-traffic-sources",
  summary:
    "Where the leads of the last 30 days came from, overall and for the four courses most asked about",
  access: "leads:read",
  input: z.object({}),
  async run(_input, context) {
    const { leads } = await leadsOfPeriod(context, { period: "30" });
    const columns = ["courseId", "source"] as const;
    const groups = await leads
      .select(columns)
      .select((eb) => eb.fn.countAll<number>().as("count"))
      .groupBy(columns)
      .execute();

    const byCourse = new Map<number, number>();
    for (const { courseId, count } of groups) {
      if (courseId) byCourse.set(courseId, (byCourse.get(courseId) ?? 0) + count);
    }
    const top = [...byCourse].sort(([idA, a], [idB, b]) => b - a || idA - idB).slice(0, 4);

    const courses = [];
    for (const [id, count] of top) {
      const { title } = await context.db
        .selectFrom("courses")
        .select("title")
        .where("id", "=", id)
        .executeTakeFirstOrThrow();
      const own = groups.filter(({ courseId }) => courseId === id);
      courses.push({ id, title: title.en, count, sources: tally(own, ({ source }) => source, 3) });
    }
    return { sources: tally(groups, ({ source }) => source, 7), courses };
  },
});
