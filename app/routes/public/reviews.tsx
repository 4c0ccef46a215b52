import { Link } from "react-router";
import { RatingFilter } from "~/features/reviews/components/rating-filter";
import { RatingSummary } from "~/features/reviews/components/rating-summary";
import { ReviewCard } from "~/features/reviews/components/review-card";
import { getRatings } from "~/features/reviews/get-ratings.server";
import { browseReviews } from "~/features/reviews/list-reviews.server";
import { reviewsPath } from "~/features/reviews/paths";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { EmptyState } from "~/ui/empty-state";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { Pagination } from "~/ui/table/pagination";
import type { Route } from "./+types/reviews";

export async function loader(args: Route.LoaderArgs) {
  const reviews = await load(args, browseReviews);
  const { overall, byCourse } = await load(args, getRatings);
  const { course } = reviews;
  return { reviews, rating: course ? byCourse[course.id] : overall };
}

export default function Reviews({ loaderData: { reviews, rating } }: Route.ComponentProps) {
  const { rows, course, stars, offset } = reviews;
  const isWholeList = !course && !stars && offset === 0;
  return (
    <>
      <PageMeta title={m.nav_reviews()} description={m.reviews_lead()} path={reviewsPath} />
      {course ? (
        <PageBanner
          title={m.reviews_of_course(course)}
          trail={[{ label: m.nav_reviews(), to: reviewsPath }]}
          crumb={course.title}
        />
      ) : (
        <PageBanner title={m.nav_reviews()} lead={m.reviews_lead()} />
      )}
      <div className="page grid grid-cols-1 gap-5 py-6 sm:py-10">
        {rating && <RatingSummary rating={rating} />}
        {(rows.length > 0 || !isWholeList) && (
          <div className="flex flex-wrap items-center justify-between gap-3">
            <RatingFilter rating={stars} course={course?.id} />
            {rows.some(({ sample }) => sample) && (
              <p className="text-small text-quiet">{m.reviews_samples_note()}</p>
            )}
          </div>
        )}
        {rows.length > 0 ? (
          <div>
            <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
              {rows.map((review) => (
                <ReviewCard key={review.id} review={review} />
              ))}
            </div>
            <Pagination page={reviews} describe={m.reviews_showing} />
          </div>
        ) : (
          <div role="status">
            <EmptyState
              title={isWholeList ? m.reviews_none() : m.reviews_none_match()}
              icon="lucide:star"
            >
              <Link to={isWholeList ? "/courses" : reviewsPath} className="link">
                {isWholeList ? m.reviews_see_courses() : m.reviews_see_all()}
              </Link>
            </EmptyState>
          </div>
        )}
      </div>
    </>
  );
}
