import { z } from "zod";
import { choice } from "~/lib/fields";
import { type OutputOf, query } from "~/platform/operation";
import { readCollection } from "../collection.server";
import { activities, adventure, celebration } from "../collections/galleries.server";
import { galleryNames } from "./gallery-names";

const galleries = { celebration, activities, adventure };

export const getGallery = query({
  name: "get-gallery",
  summary: "The pictures of one gallery",
  access: "public",
  input: z.object({ name: choice(galleryNames) }),
  run: async ({ name }, context) => ({
    name,
    pictures: await readCollection(context, galleries[name]),
  }),
});

export type Gallery = OutputOf<typeof getGallery>;
export type GalleryPicture = Gallery["pictures"][number];
