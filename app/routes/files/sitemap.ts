import { html } from "hono/html";
import { locales, localisePath } from "~/lib/locale";
import { callerOf, load } from "~/platform/pages";
import { listContentPages } from "~/workflows/list-content-pages.server";
import * as menus from "../site/site-links";
import type { Route } from "./+types/sitemap";
import { publicFile } from "./public-file";

const menuPaths = Object.values(menus).flatMap((links) =>
  links.map(([to]) => to.replace(/#.*/, "")),
);

export async function loader(args: Route.LoaderArgs) {
  const { publicUrl } = callerOf(args).app.config;
  const changes = new Map<string, Date | undefined>([
    ...["/", ...menuPaths].map((path) => [path, undefined] as const),
    ...(await load(args, listContentPages)).map(
      ({ path, changedAt }) => [path, changedAt] as const,
    ),
  ]);
  const entries = [...changes].map(([path, changedAt]) => entriesOf(publicUrl, path, changedAt));
  const xml = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries.flat().join("\n")}
</urlset>
`;
  return publicFile(xml, "application/xml");
}

/** One for each language, each naming all of them. The template escapes for XML as for HTML. */
function entriesOf(origin: string, path: string, changedAt: Date | undefined) {
  const versions = locales.map((locale) => [locale, origin + localisePath(path, locale)]);
  const alternates = [...versions, ["x-default", origin + path]].map(
    ([language, url]) => html`<xhtml:link rel="alternate" hreflang="${language}" href="${url}"/>`,
  );
  const lastmod = changedAt && html`<lastmod>${changedAt.toISOString()}</lastmod>`;
  return versions.map(([, url]) => html`<url><loc>${url}</loc>${lastmod}${alternates}</url>`);
}
