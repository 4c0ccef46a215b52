import type { Locale } from "~/lib/locale";
import type { Role } from "~/lib/permissions";
import type { App } from "./app";
import type { Logger } from "./log";
import type { Context } from "./operation";

/** Someone who is logged in. */
export interface Actor {
  userId: string;
  personId: number;
  name: string;
  roles: Role[];
  /** Set for a program with an API key: it has the key's one role, and the name of its maker. */
  apiKeyId?: number;
}

/** The browser or program at the other end of a request. */
export interface Client {
  address: string;
  headers: Headers;
  /** Adds a Set-Cookie header to the response. */
  setCookie(header: string): void;
}

/** A change that one request sees as if it were saved and published. */
export interface Preview {
  editPath: string;
  apply(context: Context): Promise<unknown>;
}

/** Who is asking for an operation: a page, a JSON call or a command. */
export interface Caller {
  app: App;
  log: Logger;
  locale: Locale;
  client: Client;
  /** Looked up on first use, which also keeps the response out of the page cache. */
  actor(): Promise<Actor | null>;
  /** Only the command line and the server itself may run `internal` operations. */
  isInternal: boolean;
  preview?: Preview;
}

export function internalCaller(app: App): Caller {
  return {
    app,
    log: app.log,
    locale: "en",
    client: { address: "internal", headers: new Headers(), setCookie: () => {} },
    actor: async () => null,
    isInternal: true,
  };
}
