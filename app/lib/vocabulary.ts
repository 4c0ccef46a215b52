// The fixed words that tables, forms and pages share.

export const statuses = ["draft", "coming_soon", "published", "archived"] as const;
export type Status = (typeof statuses)[number];

export const courseLevels = [
  "all",
  "beginner",
  "intermediate",
  "advanced",
  "beginner_to_advanced",
] as const;
export type CourseLevel = (typeof courseLevels)[number];

export const courseModes = ["online", "classroom", "both"] as const;
export type CourseMode = (typeof courseModes)[number];

/** The languages that a course is taught in or a product is written in. */
export const contentLanguages = ["en", "hi", "es", "fr", "de"] as const;
export type ContentLanguage = (typeof contentLanguages)[number];

export const durationUnits = ["week", "month"] as const;
export interface Duration {
  count: number;
  unit: (typeof durationUnits)[number];
}

/** Whether a browser will show an address in a frame on this site, and if not, why. */
export type FrameVerdict =
  | "allowed"
  | "forbids_framing"
  | "not_https"
  | "not_public"
  | "too_many_redirects"
  | "error_page"
  | "unreachable";

/** The things that a visitor can ask about. */
export const itemKinds = ["course", "package", "product", "template", "website"] as const;
export type ItemKind = (typeof itemKinds)[number];
export interface ItemRef {
  kind: ItemKind;
  id: number;
}

/** The collection that holds the terms, whose effective date is recorded with each consent. */
export const termsCollection = "terms";

/** The collection that holds the items of the kind `website`. The other kinds have tables. */
export const websiteCollection = "ready-made-websites";
