import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { createMiddleware } from "hono/factory";
import { apiKeyIn, findKeyActor } from "~/features/accounts/api-keys/find-key-actor.server";
import { findActor } from "~/features/accounts/find-actor.server";
import { localeOfPath } from "~/lib/locale";
import type { App } from "~/platform/app";
import type { Actor } from "~/platform/caller";
import { inLocale } from "~/platform/request-locale";
import type { Environment } from "./environment";

/** Each trusted proxy adds the address that it was called from; anything before those is hearsay. */
function clientAddress({ headers, socket }: IncomingMessage, proxyHops: number): string {
  const forwarded = String(headers["x-forwarded-for"] ?? "").match(/[^\s,]+/g) ?? [];
  const chain = [...forwarded, socket.remoteAddress ?? "unknown"];
  return chain.at(-1 - proxyHops) ?? (chain[0] as string);
}

/** Gives the request its id, language and caller, sends the cookies that it sets, and logs it. */
export function identifyCaller(app: App) {
  return createMiddleware<Environment>(async (c, next) => {
    const started = performance.now();
    const requestId = randomUUID();
    const log = app.log.child({ requestId });
    const locale = localeOfPath(c.req.path);
    const { headers } = c.req.raw;
    const cookies: string[] = [];
    let actor: Promise<Actor | null> | undefined;

    c.set("caller", {
      app,
      log,
      locale,
      isInternal: false,
      client: {
        headers,
        address: clientAddress(c.env.incoming, app.config.proxyHops),
        setCookie(cookie) {
          c.set("isPersonal", true);
          cookies.push(cookie);
        },
      },
      actor() {
        c.set("isPersonal", true);
        const key = apiKeyIn(headers);
        actor ??= key ? findKeyActor(app.db, key) : findActor(app, headers);
        return actor;
      },
    });
    await inLocale(locale, next);

    for (const cookie of cookies) c.res.headers.append("set-cookie", cookie);
    c.res.headers.set("x-request-id", requestId);
    // Never the query or a header: links carry their tokens there, and searches hold names.
    const ms = Math.round(performance.now() - started);
    log.info({ method: c.req.method, path: c.req.path, status: c.res.status, ms }, "request");
  });
}
