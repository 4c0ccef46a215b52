import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import type { ReactNode } from "react";
import { renderToPipeableStream } from "react-dom/server";
import {
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  ServerRouter,
} from "react-router";
import { deferScripts } from "./platform/defer-scripts";
import { callerContext } from "./platform/pages";
import { approveScripts, secretNonce } from "./platform/script-policy";

/** Pages are rendered whole: they must read well before any script runs, and be cached as they are. */
function render(page: ReactNode): Promise<string> {
  return new Promise((resolve, reject) => {
    const { pipe } = renderToPipeableStream(page, {
      nonce: secretNonce,
      progressiveChunkSize: Number.POSITIVE_INFINITY,
      onAllReady: () => resolve(text(pipe(new PassThrough()))),
      onError: reject,
    });
  });
}

/** The router would otherwise build every route of the site for each page that it renders. */
function withMatchedRoutesOnly(context: EntryContext): EntryContext {
  const { manifest, staticHandlerContext } = context;
  const matched = staticHandlerContext.matches.map(({ route }) => [
    route.id,
    manifest.routes[route.id],
  ]);
  return { ...context, manifest: { ...manifest, routes: Object.fromEntries(matched) } };
}

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
) {
  const page = await render(
    <ServerRouter context={withMatchedRoutesOnly(context)} url={request.url} nonce={secretNonce} />,
  );
  const { html, policy } = approveScripts(deferScripts(page));
  headers.set("content-type", "text/html; charset=utf-8");
  headers.set("content-security-policy", policy);
  // As bytes: a response outlives its request until the next full collection, and would pin the text.
  return new Response(Buffer.from(html), { status, headers });
}

export const handleError: HandleErrorFunction = (err, { context }) => {
  if (!isRouteErrorResponse(err)) context.get(callerContext).log.error({ err }, "A page failed");
};
