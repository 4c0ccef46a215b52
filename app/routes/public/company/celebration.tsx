import { GalleryPage } from "~/features/content/galleries/gallery-page";
import { getGallery } from "~/features/content/galleries/get-gallery.server";
import { load } from "~/platform/pages";
import type { Route } from "./+types/celebration";

export const loader = (args: Route.LoaderArgs) => load(args, getGallery, { name: "celebration" });

export default function Celebration({ loaderData }: Route.ComponentProps) {
  return <GalleryPage {...loaderData} />;
}
