import { z } from "zod";
import { query } from "~/platform/operation";
import { type Rating, ratingOf } from "./rating";
import { approvedReviews } from "./shown-reviews.server";

export const getRatings = query({
  name: "get-ratings",
  summary: "The rating of the company and of each course, from approved real reviews only",
  access: "public",
  input: z.object({}),
  remember: true,
  async run(_input, { db }) {
    const tallies = await approvedReviews(db)
      .select(({ fn }) => ["courses.id", "rating as stars", fn.countAll<number>().as("count")])
      .where("sample", "=", false)
      .groupBy(["courses.id", "rating"])
      .execute();

    const talliesByCourse = new Map<number, typeof tallies>();
    for (const tally of tallies) {
      if (tally.id)
        talliesByCourse.set(tally.id, [...(talliesByCourse.get(tally.id) ?? []), tally]);
    }
    const byCourse: Record<number, Rating | null> = Object.fromEntries(
      [...talliesByCourse].map(([id, own]) => [id, ratingOf(own)]),
    );
    return { overall: ratingOf(tallies), byCourse };
  },
});
