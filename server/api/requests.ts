import type { Context } from "hono";
import type { Operation } from "~/platform/operation";
import { admit, perform } from "~/platform/perform";
import { publicCaching } from "~/platform/public-caching";
import { type RawInput, readBody, readQuery } from "~/platform/request-input";
import type { Environment } from "../http/environment";

/** Runs a query on the address's parameters. Only one that cannot see who asks may be cached. */
export async function runQuery<Output>(c: Context<Environment>, operation: Operation<Output>) {
  const output = await perform(operation, readQuery(new URL(c.req.url).searchParams), c.var.caller);
  if (operation.access === "public") c.header("cache-control", publicCaching);
  return output;
}

/** A command's body, which may be large, and so is read only for a caller who has access. */
export async function readInput(c: Context<Environment>, operation: Operation): Promise<RawInput> {
  await admit(operation.access, c.var.caller);
  return readBody(c.req.raw, operation.maxBytes);
}
