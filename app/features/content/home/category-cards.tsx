import { Link } from "react-router";
import { CategoryLabel } from "~/features/catalogue/components/category-label";
import { IconFacts } from "~/features/catalogue/components/icon-facts";
import { Price } from "~/features/catalogue/components/price";
import { cardFacts } from "~/features/catalogue/courses/components/course-facts";
import type { CourseCard } from "~/features/catalogue/courses/course-cards.server";
import { coursePath } from "~/features/catalogue/paths";
import { m } from "~/paraglide/messages.js";
import { EmptyState } from "~/ui/empty-state";
import { Picture } from "~/ui/picture";
import { RatingLine } from "~/ui/rating-line";
import { Tabs } from "~/ui/tabs";
import type { HomeRatings } from "./choose-ratings.server";
import { CourseActions } from "./course-actions";
import type { HomePage } from "./get-home-page.server";
import { Section, SectionHeading } from "./section";

interface Shared {
  ratings: HomeRatings;
  whatsapp: string;
}

export function CategoryCards({ categories, ...shared }: Shared & Pick<HomePage, "categories">) {
  const leaders = categories.flatMap(({ courses }) => courses.slice(0, 1)).slice(0, 3);
  const rows = [{ slug: "all", name: m.home_all(), courses: leaders }, ...categories];
  return (
    <Section className="grid grid-cols-1 gap-5">
      <SectionHeading title={m.home_pick()} />
      <Tabs
        label={m.nav_category()}
        param="category"
        look="pills"
        tabs={rows.map(({ slug, name, courses }) => ({
          id: slug,
          label: name,
          panel: <CardRow courses={courses} {...shared} />,
        }))}
      />
    </Section>
  );
}

function CardRow({ courses, ...shared }: Shared & { courses: CourseCard[] }) {
  if (courses.length === 0) {
    return (
      <EmptyState title={m.home_no_courses()} icon="lucide:hourglass">
        {m.home_no_courses_text()}
      </EmptyState>
    );
  }
  return (
    <ul className="staggered grid grid-cols-1 gap-5 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
      {courses.map((course) => (
        <Card key={course.id} course={course} {...shared} />
      ))}
    </ul>
  );
}

/** Upright in a full row; given more width, it sets its picture to one side. */
function Card({ course, ratings, whatsapp }: Shared & { course: CourseCard }) {
  const [duration, languages] = cardFacts(course);
  const rating = ratings.byCourse[course.id];
  return (
    <li className="card @container relative overflow-hidden hover:border-field">
      <div className="flex h-full flex-col @xl:flex-row">
        <div className="relative h-36 flex-none @xl:h-auto @xl:w-2/5 lg:@max-xl:h-48">
          <Picture src={course.picture} fallback={course.cover} className="absolute size-full" />
        </div>
        <div className="flex min-w-0 flex-1 flex-col p-4 sm:p-5">
          <CategoryLabel {...course} />
          <h3 className="text-title">
            <Link
              to={coursePath(course.id)}
              prefetch="intent"
              className="after:absolute after:inset-0"
            >
              {course.title}
            </Link>
          </h3>
          {rating && <RatingLine {...rating} />}
          <p className="mt-1 flex-1 text-small text-quiet">{course.summary}</p>
          <IconFacts facts={[duration, languages]} />
          <div className="mt-4 flex flex-wrap items-center justify-between gap-3 border-t pt-4">
            <Price paise={course.pricePaise} />
            <CourseActions course={course} whatsapp={whatsapp} className="@max-xl:w-full" />
          </div>
        </div>
      </div>
    </li>
  );
}
