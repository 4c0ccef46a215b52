// The calls under /backend/api have fixed field names, some misspelt. They are known here alone.
import type { Handler } from "hono";
import type { Page } from "~/lib/paging";
import type { Operation } from "~/platform/operation";
import { perform } from "~/platform/perform";
import type { RawInput } from "~/platform/request-input";
import type { Environment } from "../../http/environment";
import { readInput, runQuery } from "../requests";
import { type Dialect, describePage, errorResponse, repeatMessage } from "../responses";

export function getOne(operation: Operation<object>): Handler<Environment> {
  return async (c) => c.json(await runQuery(c, operation));
}

/** A GET that returns a bare array. `absolute` turns a path on this site into an address. */
export function getList<Row>(
  operation: Operation<Page<Row>>,
  toWire: (row: Row, absolute: (path: string) => string) => object,
): Handler<Environment> {
  return async (c) => {
    const page = await runQuery(c, operation);
    const absolute = (path: string) => c.var.caller.app.config.publicUrl + path;
    describePage(c, page);
    return c.json(page.rows.map((row) => toWire(row, absolute)));
  };
}

interface Post<Output> extends Dialect {
  /** Input that the wire does not ask for. */
  given?: RawInput;
  reply(output: Output): { message: string };
}

export function post<Output>(
  operation: Operation<Output>,
  { given, reply, ...dialect }: Post<Output>,
): Handler<Environment> {
  return async (c) => {
    try {
      const body = await readInput(c, operation);
      const renamed = Object.entries(dialect.names ?? {}).map(([field, wireName]) => [
        field,
        body[wireName],
      ]);
      const input = { ...body, ...Object.fromEntries(renamed), ...given };
      const answer = reply(await perform(operation, input, c.var.caller));
      return c.json({ success: true, ...answer, ...repeatMessage(dialect, answer.message) });
    } catch (error) {
      return errorResponse(c, error, dialect);
    }
  };
}
