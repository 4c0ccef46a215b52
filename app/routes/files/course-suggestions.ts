import { suggestCourses } from "~/features/catalogue/courses/suggest-courses.server";
import { load } from "~/platform/pages";
import { publicCaching } from "~/platform/public-caching";
import type { Route } from "./+types/course-suggestions";

export async function loader(args: Route.LoaderArgs) {
  const courses = await load(args, suggestCourses);
  return Response.json(courses, { headers: { "cache-control": publicCaching } });
}
