import type { Context, Handler } from "hono";
import { createRequestHandler, RouterContextProvider, type ServerBuild } from "react-router";
import { splitCampaign } from "~/lib/campaign";
import { basenameOf, type Locale } from "~/lib/locale";
import type { App } from "~/platform/app";
import { callerContext } from "~/platform/pages";
import type { Environment } from "./environment";

/** Staff screens are in English only. */
const staffPageInHindi = /^\/hi(\/(?:adminpannel|setup)(?:\/[^.]*)?)$/i;

/** Hands a request to React Router, which is mounted once for each language. */
export function pages({ config }: App, build: ServerBuild): Handler<Environment> {
  const mount = (locale: Locale) =>
    createRequestHandler({ ...build, basename: basenameOf(locale) }, import.meta.env.MODE);
  const routers = { en: mount("en"), hi: mount("hi") };

  return (c) => {
    const { pathname, search } = new URL(c.req.url);
    const staffPage = staffPageInHindi.exec(pathname)?.[1];
    if (staffPage) return c.redirect(staffPage + search, 302);

    const { caller } = c.var;
    const context = new RouterContextProvider(new Map([[callerContext, caller]]));
    // Without its campaign tags, as in the cache's key: a page must not hold one visitor's tags.
    const path = splitCampaign(pathname + search).address;
    return routers[caller.locale](atPublicAddress(c, config.publicUrl, path), context);
  };
}

/** The request as if it had come straight to PUBLIC_URL, whatever proxy or Host it came through. */
function atPublicAddress({ req: { raw } }: Context, origin: string, path: string): Request {
  const { method } = raw;
  const headers = new Headers(raw.headers);
  // Already checked, against all of the site's names; the router knows only this one.
  if (headers.has("origin")) headers.set("origin", origin);
  const body = method === "GET" || method === "HEAD" ? null : raw.body;
  return new Request(origin + path, { method, headers, body, duplex: "half" } as RequestInit);
}
