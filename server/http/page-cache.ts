import { hash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createMiddleware } from "hono/factory";
import { LRUCache } from "lru-cache";
import { splitCampaign } from "~/lib/campaign";
import { type ContentVersion, cacheLifetimeMs } from "~/platform/content-version";
import { hasFlashCookie, hasLoginCookie } from "~/platform/cookies";
import { preferredEncoding } from "./encodings";
import type { Environment } from "./environment";

interface Entry {
  version: number;
  etag: string;
  /** Names and values in turn, ready for `writeHead`. */
  headers: string[];
  body: Buffer;
}

const maxBytes = 32 * 1024 * 1024;

/** Everything that a public response may depend on; `undefined` where it must not be shared. */
function keyOf({ method, url = "", headers }: IncomingMessage): string | undefined {
  if (method !== "GET" || hasFlashCookie(headers.cookie)) return undefined;
  const visitor = hasLoginCookie(headers.cookie) ? "member" : "guest";
  return `${preferredEncoding(headers["accept-encoding"])} ${visitor} ${splitCampaign(url).address}`;
}

/** A proxy that compresses again may have weakened the tag, or the browser may offer several. */
const holds = (request: IncomingMessage, etag: string) =>
  request.headers["if-none-match"]?.includes(etag) ?? false;

/** Finished public responses, as the bytes that go on the wire. */
export class PageCache {
  readonly #contentVersion: ContentVersion;
  readonly #entries = new LRUCache<string, Entry>({
    maxSize: maxBytes,
    maxEntrySize: maxBytes / 8,
    sizeCalculation: ({ body, headers }, key) => body.length + headers.join().length + key.length,
    ttl: cacheLifetimeMs,
    ttlResolution: 1000,
  });

  constructor(contentVersion: ContentVersion) {
    this.#contentVersion = contentVersion;
  }

  /** Answers from the cache, before any other work is done, and tells whether it could. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    const key = keyOf(request);
    const entry = key && this.#entries.get(key);
    if (!entry || entry.version !== this.#contentVersion.current) return false;

    if (holds(request, entry.etag)) response.writeHead(304, entry.headers).end();
    else response.writeHead(200, entry.headers).end(entry.body);
    return true;
  }

  /** Keeps each response that calls itself public and was made without a look at the visitor. */
  readonly keep = createMiddleware<Environment>(async (c, next) => {
    // Taken first: a page that was begun before a write must not pass for one made after it.
    const version = this.#contentVersion.current;
    await next();

    const { status, headers } = c.res;
    const key = keyOf(c.env.incoming);
    const body = c.var.finishedBody;
    const isPublic = headers.get("cache-control")?.startsWith("public") && !c.var.isPersonal;
    if (!key || !body || status !== 200 || !isPublic || headers.has("set-cookie")) return;

    const etag = `"${hash("sha1", body, "base64url")}"`;
    headers.set("etag", etag);
    const stored = [...headers, ["x-cache", "hit"]].flat();
    this.#entries.set(key, { version, etag, headers: stored, body });
    if (holds(c.env.incoming, etag)) c.res = new Response(null, { status: 304 });
  });
}
