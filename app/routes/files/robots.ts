import { callerOf } from "~/platform/pages";
import type { Route } from "./+types/robots";
import { publicFile } from "./public-file";

// Pages such as the login are not named here: a crawler must read them to see their `noindex`.
const closed = ["/adminpannel", "/setup", "/api/", "/backend/"];

export function loader(args: Route.LoaderArgs) {
  const lines = [
    "User-agent: *",
    ...closed.map((path) => `Disallow: ${path}`),
    "",
    `Sitemap: ${callerOf(args).app.config.publicUrl}/sitemap.xml`,
  ];
  return publicFile(`${lines.join("\n")}\n`, "text/plain");
}
