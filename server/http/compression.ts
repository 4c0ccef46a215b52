import { createMiddleware } from "hono/factory";
import { encoders, isCompressible, preferredEncoding } from "./encodings";
import type { Environment } from "./environment";

/** Compresses what was made for this request. Downloads and ranges stream past untouched. */
export const compress = createMiddleware<Environment>(async (c, next) => {
  await next();
  const { status, headers } = c.res;
  if (!c.res.body || headers.has("content-disposition") || headers.has("accept-ranges")) return;

  const encoding = isCompressible(headers.get("content-type"))
    ? preferredEncoding(c.req.header("accept-encoding"))
    : "identity";
  // Copied, because the compressor's output is a slice of a larger block that a cache would pin.
  const body = Buffer.from(await encoders[encoding](Buffer.from(await c.res.arrayBuffer())));

  if (encoding !== "identity") headers.set("content-encoding", encoding);
  headers.set("content-length", String(body.length));
  headers.append("vary", "Accept-Encoding");
  c.set("finishedBody", body);
  c.res = undefined;
  c.res = new Response(body, { status, headers });
});
