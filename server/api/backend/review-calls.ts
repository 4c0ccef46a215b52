import { Hono } from "hono";
import { listReviews } from "~/features/reviews/list-reviews.server";
import type { Environment } from "../../http/environment";
import { getList } from "./wire";

export const reviewCalls = new Hono<Environment>().get(
  "/get-review",
  getList(listReviews, (review) => ({
    id: review.id,
    name: review.name,
    disc: review.text,
    rating: String(review.rating),
    // Authors are shown by their initials.
    img: null,
    time: review.time,
    date: review.day,
    course: review.course?.id ?? null,
    sample: review.sample,
  })),
);
