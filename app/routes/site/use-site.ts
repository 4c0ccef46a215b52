import { useRouteLoaderData } from "react-router";
import type { loader } from "./layout";

/** What the frame has loaded, for any page inside it. */
export function useSite() {
  const site = useRouteLoaderData<typeof loader>("routes/site/layout");
  if (!site) throw new Error("useSite is for pages inside the site's frame");
  return site;
}
