const listed = [
  "/",
  "/about",
  "/founder",
  "/teammember",
  "/offering",
  "/certificate",
  "/celebration",
  "/activities",
  "/adventure",
  "/KalkiNgo",
  "/courses",
  "/courses/courseDetails/3",
  "/courses/courseDetails/19",
  "/courses/packages/3",
  "/products",
  "/products/productdetails/1",
  "/templates",
  "/templates/TemplatesDetail/1",
  "/feedbacks",
  "/blogs",
  "/blogs/mern-python-or-laravel-which-should-you-learn-first",
  "/contact",
  "/becamemember",
  "/privacypolicy",
  "/disclaimer",
  "/term&Condition",
  "/refundpolicy",
];

/** Forms, which search engines are asked to leave alone. */
const unlisted = ["/enquire", "/signup", "/login", "/student", "/teacher"];

/** One page of every kind that a visitor can open. Each check of the whole site runs over this. */
export const publicPages = [
  ...listed.map((path) => ({ path, unlisted: false })),
  ...unlisted.map((path) => ({ path, unlisted: true })),
];
