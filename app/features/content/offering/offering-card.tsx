import { Link } from "react-router";
import { Price } from "~/features/catalogue/components/price";
import { formatDuration, levelLabels } from "~/features/catalogue/labels";
import { coursePath } from "~/features/catalogue/paths";
import { formatCount } from "~/lib/money";
import { m } from "~/paraglide/messages.js";
import { Picture } from "~/ui/picture";
import { RatingLine } from "~/ui/rating-line";
import { TagList } from "~/ui/tag-list";
import { TickList } from "~/ui/tick-list";
import type { Offering } from "./get-offering.server";

/** Side by side, the cards share their rows, so that they read across like a table. */
export function OfferingCard({ course, record }: Omit<Offering, "id">) {
  const facts = [
    [m.fact_duration(), formatDuration(course.duration)],
    [m.offering_level(), levelLabels[course.level]()],
    [m.fact_projects(), course.projects],
  ];
  return (
    <article className="card grid grid-cols-1 gap-y-4 overflow-hidden pb-5 transition-colors *:not-first:mx-5 hover:border-field sm:max-lg:grid-cols-2 lg:row-span-7 lg:grid-rows-subgrid">
      <Picture
        src={course.picture}
        fallback={course.cover}
        className="aspect-5/2 w-full sm:max-lg:col-span-2 sm:max-lg:aspect-10/3"
      />
      <div>
        <h3 className="text-title">{course.title}</h3>
        <p className="mt-1 text-small text-quiet">{course.summary}</p>
      </div>
      <div className="sm:max-lg:order-1 sm:max-lg:self-center">
        {record && (
          <RatingLine
            rating={record.rating}
            text={m.offering_students({ count: formatCount(record.students) })}
            sample={record.sample}
          />
        )}
      </div>
      <dl className="divide-y border-y text-small">
        {facts.map(([label, value]) => (
          <div key={label} className="flex justify-between gap-4 py-2">
            <dt className="text-quiet">{label}</dt>
            <dd className="text-right font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      <TickList label={m.what_you_will_learn()} items={course.highlights} />
      <TagList label={m.offering_technologies()} tags={course.skills} />
      <div className="flex items-center justify-between gap-3 max-sm:border-t max-sm:pt-4 sm:max-lg:order-2 lg:border-t lg:pt-4">
        <Price paise={course.pricePaise} />
        <Link to={coursePath(course.id)} prefetch="intent" className="button">
          {m.offering_enroll()}
          <span className="sr-only">: {course.title}</span>
        </Link>
      </div>
    </article>
  );
}
