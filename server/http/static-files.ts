import { readdirSync } from "node:fs";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { shippedPath } from "~/platform/shipped-files";
import type { Environment } from "./environment";

/** The sample sites are whole pages with styles of their own, and may do nothing but show. */
const samplePagePolicy =
  "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";

/** The browser's half of the build, with everything from `public/`. Vite serves it in development. */
export function staticFiles() {
  const files = new Hono<Environment>();
  if (import.meta.env.DEV) return files;

  const root = shippedPath("build/client");
  const send = serveStatic<Environment>({ root, precompressed: true });
  for (const entry of readdirSync(root, { withFileTypes: true })) {
    // The name of a built asset changes with its content.
    const lifetime = entry.name === "assets" ? "max-age=31536000, immutable" : "max-age=86400";
    files.get(`/${entry.name}${entry.isDirectory() ? "/*" : ""}`, async (c) => {
      const response = await send(c, async () => {});
      if (!response) return c.text("Not found", 404);
      response.headers.set("cache-control", `public, ${lifetime}`);
      if (c.req.path.endsWith(".html")) {
        response.headers.set("content-security-policy", samplePagePolicy);
      }
      return response;
    });
  }
  return files;
}
