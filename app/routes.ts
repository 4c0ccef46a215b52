import { index, layout, type RouteConfig, route } from "@react-router/dev/routes";

// Paths match in any letter case, and again under /hi; see app/lib/locale.ts.

/** The same for everyone, and so served from the page cache. */
const cachedPages = [
  index("routes/public/home.tsx"),
  route("contact", "routes/public/contact.tsx"),

  route("courses", "routes/public/catalogue/courses.tsx"),
  route("courses/courseDetails/:id", "routes/public/catalogue/course.tsx"),
  route("courses/packages/:id", "routes/public/catalogue/package.tsx"),
  route("products", "routes/public/catalogue/products.tsx"),
  route("products/productdetails/:id", "routes/public/catalogue/product.tsx"),
  route("templates", "routes/public/catalogue/templates.tsx"),
  route("templates/TemplatesDetail/:id", "routes/public/catalogue/template.tsx"),

  route("feedbacks", "routes/public/reviews.tsx"),
  route("feedbacks/:id", "routes/public/review.tsx"),
  route("blogs", "routes/public/blog.tsx"),
  route("blogs/:slug", "routes/public/post.tsx"),

  route("about", "routes/public/company/about.tsx"),
  route("founder", "routes/public/company/founder.tsx"),
  route("teammember", "routes/public/company/team.tsx"),
  route("offering", "routes/public/company/offering.tsx"),
  route("certificate", "routes/public/company/certifications.tsx"),
  route("celebration", "routes/public/company/celebration.tsx"),
  route("activities", "routes/public/company/activities.tsx"),
  route("adventure", "routes/public/company/adventure.tsx"),
  route("KalkiNgo", "routes/public/company/community.tsx"),
  ...["privacypolicy", "term&Condition", "refundpolicy", "disclaimer"].map((path, place) =>
    route(path, "routes/public/company/legal.tsx", { id: `legal-${place}` }),
  ),
];

const personalPages = [
  route("enquire", "routes/public/enquire.tsx"),
  route("becamemember", "routes/public/become-member.tsx"),

  route("signup", "routes/account/signup.tsx"),
  route("login", "routes/account/login.tsx"),
  route("logout", "routes/account/logout.tsx"),
  route("forgot-password", "routes/account/forgot-password.tsx"),
  route("reset-password", "routes/account/reset-password.tsx"),
  route("invitation", "routes/account/invitation.tsx"),
  route("confirm-email", "routes/account/confirm-email.tsx"),
  route("myarea", "routes/account/my-area.tsx"),
  // Outside the shell, since they show a visitor a registration form.
  route("student", "routes/account/student.tsx"),
  route("teacher", "routes/account/teacher.tsx"),

  layout("routes/account/shell.tsx", [
    route("account", "routes/account/overview.tsx"),
    route("account/profile", "routes/account/profile.tsx"),
    route("account/settings", "routes/account/settings.tsx"),
    route("account/two-step", "routes/account/two-step.tsx"),
    route("account/support", "routes/account/support.tsx"),
    route("account/support/:id", "routes/account/support-request.tsx"),
    route("account/data", "routes/account/my-data.tsx"),
    route("account/delete", "routes/account/delete-profile.tsx"),
  ]),
];

/** Under /adminpannel. */
const officePages = [
  index("routes/admin/dashboard.tsx"),
  route("search", "routes/admin/search.tsx"),
  route("go-live", "routes/admin/go-live.tsx"),
  route("notices", "routes/admin/notices.tsx"),
  route("support", "routes/admin/support.tsx"),
  route("support/:id", "routes/admin/support-request.tsx"),
  route("reviews", "routes/admin/reviews.tsx"),
  route("outbox", "routes/admin/outbox.tsx"),

  route("follow-ups", "routes/admin/leads/follow-ups.tsx"),
  route("leads", "routes/admin/leads/leads.tsx"),
  route("leads/new", "routes/admin/leads/new-lead.tsx"),
  route("leads/report", "routes/admin/leads/report.tsx"),
  route("leads/:id", "routes/admin/leads/lead.tsx"),
  route("leads/:id/edit", "routes/admin/leads/edit-lead.tsx"),
  route("leads/:id/merge", "routes/admin/leads/merge-leads.tsx"),
  route("leads/:id/split", "routes/admin/leads/split-lead.tsx"),
  route("leads/:id/data", "routes/admin/leads/lead-data.tsx"),

  ...["users", "students", "instructors", "staff"].flatMap((list) => [
    route(list, `routes/admin/people/${list}.tsx`),
    route(`${list}/:personId`, "routes/admin/people/account.tsx", { id: `${list}-account` }),
    route(`${list}/:personId/edit`, "routes/admin/people/edit-account.tsx", { id: `${list}-edit` }),
  ]),
  route("students/new", "routes/admin/people/new-student.tsx"),
  route("instructors/requests", "routes/admin/people/role-requests.tsx"),
  route("staff/invite", "routes/admin/people/invite-staff.tsx"),
  route("members", "routes/admin/members/members.tsx"),
  route("members/:id", "routes/admin/members/member.tsx"),

  route("content", "routes/admin/content/index.tsx"),
  route("content/:kind", "routes/admin/content/list.tsx"),
  route("content/:kind/:id", "routes/admin/content/edit.tsx"),
  route("content/:kind/:id/preview", "routes/admin/content/preview.tsx"),
  route("import", "routes/admin/import/imports.tsx"),
  route("import/:id", "routes/admin/import/import.tsx"),

  route("api-keys", "routes/admin/authentication/api-keys.tsx"),
  route("audit", "routes/admin/authentication/audit-log.tsx"),
  route("security", "routes/admin/authentication/security.tsx"),
];

/** Addresses that answer with something other than a page. */
const resources = [
  route("sitemap.xml", "routes/files/sitemap.ts"),
  route("robots.txt", "routes/files/robots.ts"),
  route("blogs/feed.xml", "routes/files/blog-feed.ts"),
  route("courses/suggestions", "routes/files/course-suggestions.ts"),
  route("products/productdetails/:id/download", "routes/files/product-download.ts"),
  route("pictures/:name", "routes/files/picture.ts"),
  route("files/download", "routes/files/download.ts"),
  route("files/export", "routes/files/export.ts"),
  route("files/lead-data/:id", "routes/files/lead-data.ts"),
  route("account/data/download", "routes/files/my-data.ts"),
  route("login-status", "routes/account/login-status.ts"),
  route("office-theme", "routes/admin/frame/set-theme.ts"),
];

export default [
  layout("routes/site/layout.tsx", [
    layout("routes/site/error-pages.tsx", [
      layout("routes/public/cached.ts", cachedPages),
      ...personalPages,
      route("*", "routes/public/not-found.tsx"),
    ]),
  ]),
  route("setup", "routes/admin/setup.tsx"),
  route("adminpannel", "routes/admin/frame/layout.tsx", [
    layout("routes/site/error-pages.tsx", { id: "admin-error-pages" }, officePages),
  ]),
  ...resources,
] satisfies RouteConfig;
