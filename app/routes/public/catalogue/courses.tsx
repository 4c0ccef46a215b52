import { ListingBrowser } from "~/features/catalogue/components/listing-browser";
import { CourseRow } from "~/features/catalogue/courses/components/course-row";
import { searchCourses } from "~/features/catalogue/courses/search-courses.server";
import { getListSteps, lengthToShow } from "~/features/catalogue/list-settings.server";
import { coursePath } from "~/features/catalogue/paths";
import { locales } from "~/lib/locale";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { useSite } from "~/routes/site/use-site";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta, StructuredData, useAbsoluteUrl } from "~/ui/page-meta";
import type { Route } from "./+types/courses";

export async function loader(args: Route.LoaderArgs) {
  const { catalogue: steps } = await load(args, getListSteps);
  const slice = { limit: lengthToShow(args.url, steps), offset: 0 };
  return { courses: await load(args, searchCourses, slice), step: steps.more };
}

export default function Courses({ loaderData: { courses, step } }: Route.ComponentProps) {
  const { menu } = useSite();
  const url = useAbsoluteUrl();
  const itemListElement = menu.courses.map(({ id }, index) => ({
    "@type": "ListItem",
    position: index + 1,
    url: url(coursePath(id)),
  }));
  return (
    <>
      <PageMeta title={m.nav_courses()} description={m.courses_lead()} path="/courses" />
      <StructuredData data={{ "@type": "ItemList", itemListElement }} />
      <PageBanner title={m.nav_courses()} lead={m.courses_lead()} />
      <ListingBrowser
        page={courses}
        step={step}
        categories={menu.categories}
        languages={locales}
        searchLabel={m.courses_search_label()}
        emptyTitle={m.no_courses_found()}
      >
        {courses.rows.map((course, index) => (
          <CourseRow key={course.id} course={course} eager={index < 2} />
        ))}
      </ListingBrowser>
    </>
  );
}
