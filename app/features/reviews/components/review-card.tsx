import { Link } from "react-router";
import { coursePath } from "~/features/catalogue/paths";
import { m } from "~/paraglide/messages.js";
import { Avatar } from "~/ui/avatar";
import { SampleBadge } from "~/ui/badge";
import { Instant } from "~/ui/instant";
import { ShareMenu } from "~/ui/share-menu";
import { Stars } from "~/ui/stars";
import { reviewPath } from "../paths";
import type { Review } from "../shown-reviews.server";

/** Says that a sample is one, since its title travels to other sites without the badge. */
export function reviewTitle({ name, sample }: Review): string {
  return sample ? m.review_sample_by({ name }) : m.review_by({ name });
}

export function ReviewCard({ review, onCoursePage }: { review: Review; onCoursePage?: boolean }) {
  const { id, name, course } = review;
  return (
    <article aria-label={reviewTitle(review)} className="card flex flex-col p-5">
      <header className="flex items-center gap-3">
        <Avatar name={name} className="size-12 text-body" />
        <div className="min-w-0">
          <p className="font-bold wrap-anywhere">
            {name} {review.sample && <SampleBadge />}
          </p>
          <p className="flex flex-wrap items-center gap-x-3 text-caption text-quiet">
            <Stars rating={review.rating} />
            <Instant value={review.writtenAt} />
          </p>
        </div>
      </header>
      <p className="mt-3 grow whitespace-pre-line wrap-anywhere">{review.text}</p>
      <footer className="mt-2 -mb-2 flex items-center justify-end gap-3 text-small [&_summary]:border-0 [&_summary]:px-2">
        {course && !onCoursePage && (
          <Link to={coursePath(course.id)} className="link mr-auto py-2 leading-tight">
            {course.title}
          </Link>
        )}
        <ShareMenu title={reviewTitle(review)} path={reviewPath(id)} />
      </footer>
    </article>
  );
}
