import { m } from "~/paraglide/messages.js";
import type { ShownRating } from "~/ui/rating-line";
import type { HomePage } from "./get-home-page.server";

type Reviewed = { average: number; count: number } | null | undefined;

export interface HomeRatings {
  overall?: ShownRating;
  byCourse: Record<number, ShownRating | undefined>;
  /** For a popular course, only while the whole site shows the sample rating. */
  sample?: ShownRating;
}

function fromReviews(reviewed: Reviewed): ShownRating | undefined {
  if (!reviewed) return undefined;
  return { rating: reviewed.average, text: m.home_review_count({ count: reviewed.count }) };
}

/** The first real review replaces the rating that staff have stated. */
export function chooseRatings(
  { statedRating: stated, popular, categories }: HomePage,
  reviews: { overall: Reviewed; byCourse: Record<number, Reviewed> },
): HomeRatings {
  if (!reviews.overall) {
    const sample = stated?.sample ? { rating: stated.rating, sample: true } : undefined;
    return { overall: stated, byCourse: {}, sample };
  }
  const shown = [
    ...popular.flatMap(({ subtabs }) => subtabs.map(({ course }) => course)),
    ...categories.flatMap(({ courses }) => courses),
  ];
  return {
    overall: fromReviews(reviews.overall),
    byCourse: Object.fromEntries(shown.map(({ id }) => [id, fromReviews(reviews.byCourse[id])])),
  };
}
