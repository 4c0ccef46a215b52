import { Link } from "react-router";
import { ReviewCard, reviewTitle } from "~/features/reviews/components/review-card";
import { getReview } from "~/features/reviews/get-review.server";
import { reviewPath, reviewsPath } from "~/features/reviews/paths";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import type { Route } from "./+types/review";

export async function loader(args: Route.LoaderArgs) {
  return { review: await load(args, getReview) };
}

/** Where a shared link leads. Chat apps read it; search engines have the list instead. */
export default function ReviewPage({ loaderData: { review } }: Route.ComponentProps) {
  const title = reviewTitle(review);
  return (
    <>
      <PageMeta title={title} description={review.text} path={reviewPath(review.id)} />
      <meta name="robots" content="noindex" />
      <PageBanner
        title={title}
        trail={[{ label: m.nav_reviews(), to: reviewsPath }]}
        crumb={review.name}
      />
      <div className="page py-6 sm:py-10">
        <div className="max-w-prose">
          <ReviewCard review={review} />
          <Link to={reviewsPath} className="button mt-6">
            {m.reviews_see_all()}
          </Link>
        </div>
      </div>
    </>
  );
}
