import type { HttpBindings } from "@hono/node-server";
import type { Caller } from "~/platform/caller";

/** What Hono's handlers find on their context. */
export interface Environment {
  Bindings: HttpBindings;
  Variables: {
    caller: Caller;
    /** Set once the response may depend on who asked. */
    isPersonal: boolean;
    /** The response's bytes as they will be sent, unless it streams. */
    finishedBody: Buffer | undefined;
  };
}
