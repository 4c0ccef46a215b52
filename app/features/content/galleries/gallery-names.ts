export const galleryNames = ["celebration", "activities", "adventure"] as const;
export type GalleryName = (typeof galleryNames)[number];
