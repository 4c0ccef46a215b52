import { GalleryPage } from "~/features/content/galleries/gallery-page";
import { getGallery } from "~/features/content/galleries/get-gallery.server";
import { load } from "~/platform/pages";
import type { Route } from "./+types/adventure";

export const loader = (args: Route.LoaderArgs) => load(args, getGallery, { name: "adventure" });

export default function Adventure({ loaderData }: Route.ComponentProps) {
  return <GalleryPage {...loaderData} />;
}
