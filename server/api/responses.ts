import type { Context } from "hono";
import { splitCampaign } from "~/lib/campaign";
import type { Page } from "~/lib/paging";
import { explainError } from "~/platform/perform";
import type { Environment } from "../http/environment";

/** `rename` gives a field the name by which the caller knows it. */
export function errorResponse(
  c: Context<Environment>,
  error: unknown,
  rename = (field: string) => field,
): Response {
  const { code, status, message, fields, retryAfterSeconds } = explainError(error, c.var.caller);
  if (retryAfterSeconds) c.header("retry-after", String(retryAfterSeconds));
  const errors = Object.entries(fields).map(([field, messages]) => [rename(field), messages]);
  return c.json({ success: false, code, message, errors: Object.fromEntries(errors) }, status);
}

/** Says where a page lies in its list, by `Link` (RFC 8288) and `X-Total-Count`. */
export function describePage(
  c: Context<Environment>,
  { limit, offset, total }: Page<unknown>,
  byNumber = false,
) {
  const { pathname, search } = new URL(c.req.url);
  const link = (relation: string, start: number) => {
    const url = new URL(
      splitCampaign(pathname + search).address,
      c.var.caller.app.config.publicUrl,
    );
    const place = byNumber ? { page: start / limit + 1 } : { limit, offset: start };
    for (const [name, value] of Object.entries(place)) url.searchParams.set(name, String(value));
    return `<${url}>; rel="${relation}"`;
  };
  const links = [link("first", 0)];
  if (offset > 0) links.push(link("prev", Math.max(0, offset - limit)));
  if (offset + limit < total) links.push(link("next", offset + limit));
  c.header("link", links.join(", "));
  c.header("x-total-count", String(total));
}
