import { coverUrl } from "~/lib/covers";
import { Picture } from "~/ui/picture";
import type { GalleryPicture } from "./get-gallery.server";

/** Takes its size from gallery.css, and its description from the caption beside it. */
export function GalleryImage({ item, eager }: { item: GalleryPicture; eager: boolean }) {
  const fallback = coverUrl({ tint: "marigold", seed: item.id, icon: "lucide:image" });
  return <Picture src={item.picture} fallback={fallback} eager={eager} className="" />;
}
