import { picture, words } from "~/platform/editing/field-kinds";
import { defineCollection } from "../collection.server";

function defineGallery(name: string, label: string) {
  return defineCollection({
    name: `${name}-pictures`,
    label,
    noun: "picture",
    isGallery: true,
    page: `/${name}`,
    fields: { caption: words("Caption"), picture: picture("Picture") },
  });
}

export const celebration = defineGallery("celebration", "Celebration gallery");
export const activities = defineGallery("activities", "Activities gallery");
export const adventure = defineGallery("adventure", "Adventure gallery");
