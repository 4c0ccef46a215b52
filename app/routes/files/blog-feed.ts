import { getFeed } from "~/features/blog/get-feed.server";
import { load } from "~/platform/pages";
import type { Route } from "./+types/blog-feed";
import { publicFile } from "./public-file";

export async function loader(args: Route.LoaderArgs) {
  return publicFile((await load(args, getFeed)).xml, "application/atom+xml");
}
