import type { Context } from "hono";
import { splitCampaign } from "~/lib/campaign";
import type { Page } from "~/lib/paging";
import { explainError } from "~/platform/perform";
import type { Environment } from "../http/environment";

/** How a call with fixed field names differs from its operation. */
export interface Dialect {
  /** The wire's name for each of the operation's fields that has another there. */
  names?: Record<string, string>;
  /** A field that repeats the message. */
  messageAlsoIn?: string;
}

export function repeatMessage({ messageAlsoIn }: Dialect, message: string) {
  return messageAlsoIn ? { [messageAlsoIn]: message } : {};
}

export function errorResponse(
  c: Context<Environment>,
  error: unknown,
  dialect: Dialect = {},
): Response {
  const { code, status, message, fields, retryAfterSeconds } = explainError(error, c.var.caller);
  if (retryAfterSeconds) c.header("retry-after", String(retryAfterSeconds));
  const errors = Object.entries(fields).map(([field, messages]) => [
    dialect.names?.[field] ?? field,
    messages,
  ]);
  const refusal = { success: false, code, message, errors: Object.fromEntries(errors) };
  return c.json({ ...refusal, ...repeatMessage(dialect, message) }, status);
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
