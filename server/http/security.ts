import { createMiddleware } from "hono/factory";
import { AppError } from "~/lib/errors";
import type { Config } from "~/platform/config";
import { contentSecurityPolicy } from "~/platform/script-policy";
import type { Environment } from "./environment";

/** Adds each of these headers unless the response has set its own. */
export function securityHeaders({ isHttps }: Config) {
  const defaults = Object.entries({
    "content-security-policy": contentSecurityPolicy(),
    "referrer-policy": "strict-origin-when-cross-origin",
    "cross-origin-opener-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
    ...(isHttps && { "strict-transport-security": "max-age=31536000" }),
  });
  return createMiddleware<Environment>(async (c, next) => {
    await next();
    const { headers } = c.res;
    headers.set("x-content-type-options", "nosniff");
    // The others mean nothing on a script, style sheet or font, and would outweigh a small one.
    for (const [name, value] of c.req.path.startsWith("/assets/") ? [] : defaults) {
      if (!headers.has(name)) headers.set(name, value);
    }
    if (c.var.isPersonal || !headers.has("cache-control")) headers.set("cache-control", "no-store");
  });
}

/** A write must come from our own pages, or from a program that has no cookies to be tricked into sending. */
export function refuseForeignWrites({ ownOrigins }: Config) {
  return createMiddleware<Environment>(async (c, next) => {
    if (!["GET", "HEAD", "OPTIONS"].includes(c.req.method)) {
      const origin = c.req.header("origin");
      const allowed = origin ? ownOrigins.includes(origin) : !c.req.header("cookie");
      if (!allowed) throw new AppError("foreign_origin");
    }
    await next();
  });
}
