import { type RouteConfigEntry, route } from "@react-router/dev/routes";

const legalPages = ["privacypolicy", "term&Condition", "refundpolicy", "disclaimer"];

export const cached: RouteConfigEntry[] = [
  route("feedbacks", "routes/public/reviews.tsx"),
  route("feedbacks/:id", "routes/public/review.tsx"),
  route("blogs", "routes/public/blog.tsx"),
  route("blogs/:slug", "routes/public/post.tsx"),
  ...legalPages.map((path, index) =>
    route(path, "routes/public/legal.tsx", { id: `legal-${index}` }),
  ),
];

export const files: RouteConfigEntry[] = [
  route("blogs/feed.xml", "routes/public/blog-feed.ts"),
  route("sitemap.xml", "routes/public/sitemap.ts"),
  route("robots.txt", "routes/public/robots.ts"),
];

export const admin: RouteConfigEntry[] = [route("reviews", "routes/admin/reviews.tsx")];
