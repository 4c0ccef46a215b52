import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import type { CourseCard } from "~/features/catalogue/courses/course-cards.server";
import { formatDuration } from "~/features/catalogue/labels";
import { coursePath } from "~/features/catalogue/paths";
import { formatRupees } from "~/lib/money";
import { m } from "~/paraglide/messages.js";
import { Reveal } from "~/ui/reveal";

export function FeaturedCourse({ course }: { course: CourseCard }) {
  return (
    <Reveal className="page pb-12 md:pb-20">
      <div className="flex justify-between gap-x-10 gap-y-4 rounded-card bg-warning-soft p-5 max-md:flex-col sm:p-8 md:items-center">
        <div className="min-w-0">
          <p className="text-small font-semibold text-warning">{m.home_featured()}</p>
          <h2 className="text-heading">{course.title}</h2>
          <p className="mt-1 max-w-prose text-pretty">{course.summary}</p>
        </div>
        <div className="grid flex-none gap-2 md:text-center">
          <p className="text-small">
            <b className="text-title">{formatRupees(course.pricePaise)}</b> ·{" "}
            {formatDuration(course.duration)}
          </p>
          <Link to={coursePath(course.id)} prefetch="intent" className="button">
            {m.home_enroll()}
            <ArrowRight size={18} />
          </Link>
        </div>
      </div>
    </Reveal>
  );
}
