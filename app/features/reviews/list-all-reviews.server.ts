import { sql } from "kysely";
import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { choice, optional, wholeNumber } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { type OutputOf, query } from "~/platform/operation";

export const listAllReviews = query({
  name: "list-all-reviews",
  summary: "Reviews in every state, for staff: those that wait first, then the newest",
  access: "content:edit",
  input: z.object({
    status: optional(choice(["pending", "approved", "rejected"])),
    kind: optional(choice(["real", "sample"])),
    rating: optional(wholeNumber({ min: 1, max: 5 })),
    page: pageFields.page,
  }),
  async run({ status, kind, rating, page }, { db }) {
    let reviews = db
      .selectFrom("reviews")
      .leftJoin("courses", "courses.id", "reviews.courseId")
      .select(["reviews.id", "reviews.status", "name", "text", "rating", "writtenAt", "sample"])
      .select("courses.title as course")
      .orderBy(sql`reviews.status = 'pending'`, "desc")
      .orderBy("writtenAt", "desc")
      .orderBy("reviews.id", "desc");
    if (status) reviews = reviews.where("reviews.status", "=", status);
    if (kind) reviews = reviews.where("sample", "=", kind === "sample");
    if (rating) reviews = reviews.where("rating", "=", rating);

    const found = await fetchPage(reviews, sliceOfPage(page));
    const rows = found.rows.map(({ name, text, course, ...review }) => ({
      ...review,
      name: name.en,
      text: text.en,
      course: course?.en ?? null,
    }));
    return { ...found, rows };
  },
});

export type ReviewRow = OutputOf<typeof listAllReviews>["rows"][number];
