import { z } from "zod";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { query } from "~/platform/operation";
import { selectReviews, toReview } from "./shown-reviews.server";

export const getReview = query({
  name: "get-review",
  summary: "One approved review",
  access: "public",
  input: z.object({ id: id() }),
  async run({ id }, { db, locale }) {
    const row = await selectReviews(db)
      .where("reviews.id", "=", id)
      .executeTakeFirstOrThrow(notFound);
    return toReview(row, locale);
  },
});
