import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import type { ServerBuild } from "react-router";
import { basenameOf } from "~/lib/locale";
import type { App } from "~/platform/app";
import { backendApi } from "../api/backend/backend-api";
import { errorResponse } from "../api/responses";
import { apiV1 } from "../api/v1/api-v1";
import { apiPath } from "../api/v1/openapi";
import { artwork } from "../artwork/routes";
import { identifyCaller } from "./caller";
import { compress } from "./compression";
import type { Environment } from "./environment";
import { PageCache } from "./page-cache";
import { pages } from "./pages";
import { showPreview } from "./preview";
import { refuseForeignWrites, securityHeaders } from "./security";
import { staticFiles } from "./static-files";

const calls = new Hono<Environment>().route("/backend/api", backendApi).route(apiPath, apiV1);

/** The way of every request, in order. */
export function createRequestListener(app: App, build: ServerBuild): RequestListener {
  const cache = new PageCache(app.contentVersion);

  const site = new Hono<Environment>()
    .use(identifyCaller(app))
    .use(cache.keep)
    .use(securityHeaders(app.config))
    .use(refuseForeignWrites(app.config))
    .get("/healthz", (c) => checkHealth(app, c.var.caller.log))
    .route("/", staticFiles())
    .use(compress)
    .route("/", artwork)
    .route("/", calls)
    .route(basenameOf("hi"), calls)
    .all("*", showPreview, pages(app, build))
    .onError((error, c) => errorResponse(c, error));

  const answer = getRequestListener(site.fetch);
  return (request, response) => {
    if (!cache.answer(request, response)) void answer(request, response);
  };
}

async function checkHealth(app: App, log: App["log"]): Promise<Response> {
  try {
    await app.contentVersion.refresh();
    return Response.json({ status: "ok" });
  } catch (err) {
    log.error({ err }, "The database does not answer");
    return Response.json({ status: "database unavailable" }, { status: 503 });
  }
}
