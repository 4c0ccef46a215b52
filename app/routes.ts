import { index, layout, type RouteConfig, route } from "@react-router/dev/routes";
import * as accounts from "./routes/tables/accounts";
import * as blog from "./routes/tables/blog";
import * as company from "./routes/tables/company";
import * as editing from "./routes/tables/editing";
import * as exporting from "./routes/tables/exporting";
import * as importing from "./routes/tables/importing";
import * as leads from "./routes/tables/leads";
import * as office from "./routes/tables/office";
import * as products from "./routes/tables/products";
import * as profile from "./routes/tables/profile";
import * as staff from "./routes/tables/staff";

// Paths match in any letter case, and again under /hi; see app/lib/locale.ts.
export default [
  layout("routes/site/layout.tsx", [
    layout("routes/site/error-pages.tsx", [
      // The same for everyone, and so served from the page cache.
      layout("routes/public/cached.ts", [
        index("routes/public/home.tsx"),
        route("courses", "routes/public/courses.tsx"),
        route("courses/courseDetails/:id", "routes/public/course.tsx"),
        route("courses/packages/:id", "routes/public/package.tsx"),
        route("contact", "routes/public/contact.tsx"),
        ...company.cached,
        ...blog.cached,
        ...products.cached,
      ]),

      route("enquire", "routes/public/enquire.tsx"),
      ...accounts.site,
      ...profile.site,
      route("*", "routes/public/not-found.tsx"),
    ]),
  ]),
  route("courses/suggestions", "routes/public/course-suggestions.ts"),
  ...company.files,
  ...blog.files,
  ...products.files,
  ...accounts.files,
  ...profile.files,
  ...staff.files,
  ...exporting.files,
  ...importing.files,
  ...office.files,
  ...editing.files,
  ...leads.files,

  route("setup", "routes/admin/setup.tsx"),
  route("adminpannel", "routes/admin/layout.tsx", [
    layout("routes/site/error-pages.tsx", { id: "admin-error-pages" }, [
      index("routes/admin/dashboard.tsx"),
      ...leads.admin,
      ...staff.admin,
      ...exporting.admin,
      ...importing.admin,
      ...office.admin,
      ...editing.admin,
      ...profile.admin,
      ...blog.admin,
      route("outbox", "routes/admin/outbox.tsx"),
    ]),
  ]),
] satisfies RouteConfig;
