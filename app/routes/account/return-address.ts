import { localPath } from "~/lib/local-path";
import { withoutLocale } from "~/lib/locale";
import type { RouteArgs } from "~/platform/pages";

/** Where the person was going when they were asked to log in, if that is on this site. */
export function returnAddress({ url }: RouteArgs): string | undefined {
  const path = localPath(url.searchParams.get("next"));
  // Checked again, since /hi//example.com leaves the site once its language is gone.
  return path && localPath(withoutLocale(path));
}
