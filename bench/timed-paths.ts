/** Asked for as the owner. */
export const timedPaths = [
  "/",
  "/hi",
  "/courses?q=python",
  "/courses?category=design&language=hi&show=50",
  "/courses/suggestions?q=st",
  "/courses/courseDetails/3",
  "/contact",
  "/backend/api/courses",
  "/backend/api/stats",
  "/adminpannel",
  "/adminpannel/outbox",
];
