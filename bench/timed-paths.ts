// Asked for as the owner. Last pages are those of the large size; at the small one they are empty.
import { rowsPerPage } from "~/lib/paging";
import { sizes } from "../server/seed/sizes";
import { publicPages } from "../tests/support/public-pages";

const { large } = sizes;
const lastPage = (rows: number) => `page=${Math.ceil(rows / rowsPerPage)}`;
const lastSlice = (rows: number) => `offset=${rows - 100}`;
const miss = "q=zzzz";
/** A common surname in both scripts, part of a phone number, and nobody. */
const searches = ["q=sharma", "q=शर्मा", "q=00004", miss];

/** A path by itself, and with each of these queries. */
const asked = (path: string, ...queries: string[]) => [
  path,
  ...queries.map((query) => `${path}?${query}`),
];
const each = (name: string, ...values: string[]) => values.map((value) => `${name}=${value}`);
const sorts = (...keys: string[]) => each("sort", ...keys.flatMap((key) => [key, `-${key}`]));
const under = (prefix: string, paths: string[]) => paths.map((path) => prefix + path);

const site = [
  ...publicPages.filter(({ unlisted }) => !unlisted).map(({ path }) => path),
  ...["/hi", "/hi/courses", "/enquire", "/sitemap.xml", "/blogs/feed.xml"],
  ...asked("/courses", "q=python", "q=डिज़ाइन", miss, "category=design&language=hi&show=50"),
  ...asked("/courses/suggestions", "q=st", miss),
  ...asked("/products", "q=guide", miss),
  ...asked("/templates", "category=education", miss),
  ...asked("/blogs", "tag=careers"),
  ...asked("/feedbacks", "rating=1", "course=3"),
  "/feedbacks/1",
  ...["/account", "/account/profile", "/account/settings"],
];

const accountQueries = [
  ...searches,
  ...sorts("name", "joined"),
  "status=suspended",
  lastPage(large.students),
];

const office = [
  "",
  ...asked("/search", ...searches, "q=python"),
  ...asked(
    "/leads",
    ...searches,
    ...sorts("name", "enquired", "due"),
    ...each("stage", "open", "admitted", "lost"),
    ...["owner=none", "branch=1", "source=Instagram"],
    "q=sharma&stage=lost&source=Google&sort=name",
    lastPage(large.leads),
    `sort=name&${lastPage(large.leads)}`,
  ),
  ...["/leads/new", "/leads/700", "/leads/700/edit", "/leads/700/merge?q=sharma"],
  ...asked("/leads/report", ...each("period", "7", "90", "365", "all"), "period=all&branch=1"),
  ...asked("/follow-ups", ...each("show", "new", "today", "overdue"), "owner=none", "page=20"),
  ...asked("/users", ...accountQueries, "role=teacher"),
  ...asked("/students", ...accountQueries),
  ...asked("/instructors", "q=sharma", miss, "role=intern", "sort=name"),
  ...asked("/instructors/requests", "status=approved"),
  ...asked("/staff", miss, "role=counsellor"),
  ...["/staff/4", "/instructors/7", "/api-keys", "/outbox", "/import"],
  ...asked("/members", "q=sharma", miss, "status=approved", lastPage(large.memberApplications)),
  "/members/1",
  // About three entries come of each lead.
  ...asked("/audit", "q=admitted", miss, "personId=4", "personId=3", lastPage(large.leads * 3)),
  ...asked("/support", "q=batch", miss, "status=closed", lastPage(large.supportRequests)),
  "/support/1",
  ...asked("/notices", lastPage(large.notices)),
  "/content",
  ...asked(
    "/content/courses",
    "q=python",
    miss,
    "status=coming_soon",
    ...sorts("title", "updated"),
    lastPage(large.courses),
  ),
  ...under("/content/", ["courses/3", "packages", "products", "templates", "posts", "faqs"]),
];

const backendApi = [
  ...asked("/courses", "limit=1000", lastSlice(large.courses)),
  ...asked("/getusers", "limit=1000", lastSlice(large.students)),
  ...asked("/getstudents", "limit=1000", lastSlice(large.students)),
  ...asked("/get-review", "limit=1000", lastSlice(large.reviews * 0.9)),
  ...["/products", "/stats"],
];

/** Each runs the same operation as a page above, so one search and one last page are enough. */
const apiV1 = [
  ...asked("/search-courses", "q=python", miss, lastSlice(large.courses)),
  ...asked("/search-office", "q=sharma", miss),
  ...asked("/list-leads", "q=sharma", miss, lastPage(large.leads)),
  ...asked("/list-students", "q=sharma", lastPage(large.students)),
  ...asked("/get-lead-report", "period=all"),
  ...under("/list-", [
    ...["courses", "products", "reviews", "follow-ups", "users", "instructors", "staff"],
    ...["role-requests", "member-applications", "audit-log", "api-keys", "outbox"],
    ...["support-requests", "notices", "content?kind=courses"],
  ]),
  ...under("/get-", [
    ...["needs", "notifications", "lead-figures", "student-figures", "traffic-sources"],
    ...["recent-activity", "top-instructors"],
  ]),
  ...["/search-products", "/search-templates", "/openapi.json"],
];

export const timedPaths = [
  ...new Set(site),
  ...under("/adminpannel", office),
  ...under("/backend/api", backendApi),
  ...under("/api/v1", apiV1),
];
