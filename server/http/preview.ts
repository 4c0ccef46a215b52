import { createMiddleware } from "hono/factory";
import { previewParameter } from "~/lib/content-paths";
import { id } from "~/lib/fields";
import { findPreview } from "~/workflows/editing/previews.server";
import type { Environment } from "./environment";

const previewId = id();

/** Finding a preview looks at who asks, and that alone keeps the page out of every cache. */
export const showPreview = createMiddleware<Environment>(async (c, next) => {
  const asked = c.req.method === "GET" && c.req.query(previewParameter);
  if (!asked) return next();

  const { caller } = c.var;
  const { data } = previewId.safeParse(asked);
  if (data) caller.preview = await findPreview(caller, data);
  await next();
  c.res.headers.set("x-robots-tag", "noindex");
});
