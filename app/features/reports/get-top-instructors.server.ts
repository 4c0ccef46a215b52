import { sql } from "kysely";
import { z } from "zod";
import { siteDay } from "~/features/leads/follow-ups/site-day.server";
import { ratingOf } from "~/features/reviews/rating";
import { approvedReviews } from "~/features/reviews/shown-reviews.server";
import { type OutputOf, query } from "~/platform/operation";

const count = sql<number>`count(*)`.as("count");

export const getTopInstructors = query({
  name: "get-top-instructors",
  summary: "The five instructors whose courses drew most leads in 90 days, with their real ratings",
  access: "office:enter",
  input: z.object({}),
  async run(_input, context) {
    const { db } = context;
    const { midnight } = await siteDay(context);
    const leadsByCourse = db
      .selectFrom("leads")
      .select(["courseId", count])
      .where("createdAt", ">=", midnight(-89))
      .groupBy("courseId");
    const top = await db
      .selectFrom(leadsByCourse.as("asked"))
      .innerJoin("courses", "courses.id", "asked.courseId")
      .innerJoin("tutors", "tutors.id", "courses.tutorId")
      .select(["tutors.id", "tutors.name", "tutors.picture", "tutors.sample"])
      .select(sql<number>`cast(sum(asked.count) as integer)`.as("leads"))
      .groupBy("tutors.id")
      .orderBy("leads", "desc")
      .orderBy("tutors.id")
      .limit(5)
      .execute();
    if (top.length === 0) return [];

    const ids = top.map(({ id }) => id);
    const tallies = await approvedReviews(db)
      .select(["courses.tutorId", "rating as stars", count])
      .where("reviews.sample", "=", false)
      .where("courses.tutorId", "in", ids)
      .groupBy(["courses.tutorId", "rating"])
      .execute();
    return top.map((tutor) => ({
      ...tutor,
      name: tutor.name.en,
      rating: ratingOf(tallies.filter(({ tutorId }) => tutorId === tutor.id)),
    }));
  },
});

export type TopInstructor = OutputOf<typeof getTopInstructors>[number];
