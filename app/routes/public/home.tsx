import { Link } from "react-router";
import { CourseRow } from "~/features/catalogue/components/course-row";
import { CourseSearch } from "~/features/catalogue/components/course-search";
import { searchCourses } from "~/features/catalogue/search-courses.server";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { PageMeta } from "~/ui/page-meta";
import { useSite } from "../site/use-site";
import type { Route } from "./+types/home";

export async function loader(args: Route.LoaderArgs) {
  return { courses: (await load(args, searchCourses, { limit: 4 })).rows };
}

export default function Home({ loaderData: { courses } }: Route.ComponentProps) {
  const { company } = useSite();
  return (
    <div className="page grid max-w-4xl gap-6 py-10">
      <PageMeta title={m.home_title()} exactTitle description={company.tagline} path="/" />
      <h1 className="text-hero">{m.home_title()}</h1>
      <CourseSearch />
      <h2 className="text-heading">{m.nav_courses()}</h2>
      <ul className="grid gap-4">
        {courses.map((course) => (
          <CourseRow key={course.id} course={course} />
        ))}
      </ul>
      <Link to="/courses" className="button">
        {m.view_all_courses()}
      </Link>
    </div>
  );
}
