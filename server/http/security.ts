import { createMiddleware } from "hono/factory";
import { AppError } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";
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

/**
 * A write must come from our own pages, or from a program: one without cookies, or with a bearer
 * token, which no other site can make a browser send.
 */
export function refuseForeignWrites({ ownOrigins }: Config) {
  return createMiddleware<Environment>(async (c, next) => {
    if (!["GET", "HEAD", "OPTIONS"].includes(c.req.method)) {
      const origin = c.req.header("origin");
      if (origin && !ownOrigins.includes(origin)) throw new AppError("foreign_origin");
      const hasBearer = /^Bearer /i.test(c.req.header("authorization") ?? "");
      if (!origin && c.req.header("cookie") && !hasBearer) {
        throw new AppError("foreign_origin", { message: m.error_no_origin() });
      }
    }
    await next();
  });
}
