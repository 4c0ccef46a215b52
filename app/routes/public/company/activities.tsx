import { GalleryPage } from "~/features/content/galleries/gallery-page";
import { getGallery } from "~/features/content/galleries/get-gallery.server";
import { load } from "~/platform/pages";
import type { Route } from "./+types/activities";

export const loader = (args: Route.LoaderArgs) => load(args, getGallery, { name: "activities" });

export default function Activities({ loaderData }: Route.ComponentProps) {
  return <GalleryPage {...loaderData} />;
}
