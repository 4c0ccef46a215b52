import { Link } from "react-router";
import { formatCount } from "~/lib/money";
import type { Page } from "~/lib/paging";
import { m } from "~/paraglide/messages.js";
import { EmptyState } from "~/ui/empty-state";
import { reviewsPath } from "../paths";
import type { Rating } from "../rating";
import type { Review } from "../shown-reviews.server";
import { RatingSummary } from "./rating-summary";
import { ReviewCard } from "./review-card";

interface CourseReviewsProps {
  courseId: number;
  /** The first few. */
  reviews: Page<Review>;
  rating: Rating | null;
}

export function CourseReviews({ courseId, reviews: { rows, total }, rating }: CourseReviewsProps) {
  if (total === 0) {
    return (
      <EmptyState title={m.reviews_none_of_course()} icon="lucide:star">
        <Link to={reviewsPath} className="link">
          {m.reviews_see_all()}
        </Link>
      </EmptyState>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-4">
      {rating && <RatingSummary rating={rating} />}
      {rows.map((review) => (
        <ReviewCard key={review.id} review={review} onCoursePage />
      ))}
      {total > rows.length && (
        <Link
          to={`${reviewsPath}?course=${courseId}`}
          className="button-outline justify-self-start"
        >
          {m.reviews_see_all_of_course({ total: formatCount(total) })}
        </Link>
      )}
    </div>
  );
}
