import { type Context, Hono } from "hono";
import { z } from "zod";
import { AppError } from "~/lib/errors";
import type { Page } from "~/lib/paging";
import type { Operation } from "~/platform/operation";
import { perform } from "~/platform/perform";
import { publicCaching } from "~/platform/public-caching";
import type { Environment } from "../../http/environment";
import { apiOperations, methodOf } from "../operations";
import { readInput, runQuery } from "../requests";
import { describePage } from "../responses";
import { describeApi } from "./openapi";

function isPage(output: unknown): output is Page<unknown> {
  return ["rows", "total", "limit", "offset"].every((key) => key in Object(output));
}

const takesPageNumber = ({ input }: Operation) =>
  input instanceof z.ZodObject && "page" in input.shape;

async function answer(c: Context<Environment>, operation: Operation): Promise<unknown> {
  if (operation.kind === "command") {
    return perform(operation, await readInput(c, operation), c.var.caller);
  }
  const output = await runQuery(c, operation);
  if (isPage(output)) describePage(c, output, takesPageNumber(operation));
  return output;
}

const byName = new Map(apiOperations.map((operation) => [operation.name, operation]));

/** Every operation under its own name: GET for a query, POST for a command. */
export const apiV1 = new Hono<Environment>()
  .get("/openapi.json", (c) => {
    c.header("cache-control", publicCaching);
    return c.json(describeApi(c.var.caller.app.config.publicUrl));
  })
  .all("/:name", async (c, next) => {
    const operation = byName.get(c.req.param("name"));
    if (!operation) return next();

    const allow = methodOf(operation);
    if (c.req.method.replace("HEAD", "GET") !== allow) {
      const message = `${operation.name} is a ${operation.kind}. Call it with ${allow}.`;
      return c.json({ success: false, code: "wrong_method", message, errors: {} }, 405, { allow });
    }
    return c.json({ success: true, data: (await answer(c, operation)) ?? null });
  })
  .all("*", () => {
    const message = "There is no such operation. /api/v1/openapi.json lists them all.";
    throw new AppError("not_found", { message });
  });
