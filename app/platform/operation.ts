import type { z } from "zod";
import type { Db } from "~/db/connection";
import type { AuditDetails } from "~/db/tables/staff";
import type { Locale } from "~/lib/locale";
import type { Permission } from "~/lib/permissions";
import type { Actor, Client } from "./caller";
import type { Config } from "./config";
import type { Throttle } from "./throttle";

/**
 * - `public`: open to all, and the same for all. It cannot see who asks, so its result may be cached.
 * - `visitor`: open to all, and knows the actor if there is one.
 * - `signed-in`: any login; the operation itself keeps to the actor's own rows.
 * - a permission: the roles that the table in `lib/permissions.ts` gives it. Such a command is
 *   noted in the audit log, so a read that must leave a trace is declared as a command.
 * - `internal`: the command line and the server only; never part of the API.
 */
export type Access = "public" | "visitor" | "signed-in" | Permission | "internal";

/** What every operation gets, and what the functions that it calls should ask for. */
export interface Context {
  db: Db;
  now: Date;
  locale: Locale;
  config: Config;
}

export type ContextFor<Who extends Access> = Who extends "public" | "internal"
  ? Context
  : Context & {
      actor: Who extends "visitor" ? Actor | null : Actor;
      client: Client;
      throttle: Throttle;
    };

interface Declaration<Who extends Access, Schema extends z.ZodType> {
  /** Verb and noun in kebab-case: its name in logs and in the API. */
  name: string;
  summary: string;
  access: Who;
  input: Schema;
}

interface Query<Who extends Access, Schema extends z.ZodType, Output>
  extends Declaration<Who, Schema> {
  /** Keeps the result until public content changes. For what nearly every page reads. */
  remember?: Who extends "public" ? true : never;
  run(input: z.output<Schema>, context: ContextFor<Who>): Promise<Output>;
}

interface Command<Who extends Access, Schema extends z.ZodType, Prepared, Output>
  extends Declaration<Who, Schema> {
  /** The largest body that it accepts, for one that takes a file. */
  maxBytes?: number;
  /** What the audit log notes beside the ids in the input and output (`id`, `leadId`, `ids`). */
  audit?(input: z.output<Schema>): AuditDetails;
  /** Slow or outside work, such as hashing or throttling, done before the transaction begins. */
  prepare?(input: z.output<Schema>, context: ContextFor<Who>): Promise<Prepared>;
  /** Runs in one transaction, again if it loses a race, so it touches only the database. */
  run(input: z.output<Schema>, context: ContextFor<Who>, prepared: Prepared): Promise<Output>;
}

/** The one way to read or change anything. Run it with `perform`. */
export interface Operation<Output = unknown> extends Declaration<Access, z.ZodType> {
  kind: "query" | "command";
  remember?: true;
  maxBytes?: number;
  audit?(input: unknown): AuditDetails;
  prepare?(input: unknown, context: Context): Promise<unknown>;
  run(input: unknown, context: Context, prepared: unknown): Promise<Output>;
}

export type OutputOf<Declared> = Declared extends Operation<infer Output> ? Output : never;

export function query<Who extends Access, Schema extends z.ZodType, Output>(
  declaration: Query<Who, Schema, Output>,
): Operation<Output> {
  return { kind: "query", ...declaration };
}

export function command<
  Who extends Exclude<Access, "public">,
  Schema extends z.ZodType,
  Output,
  Prepared = undefined,
>(declaration: Command<Who, Schema, Prepared, Output>): Operation<Output> {
  return { kind: "command", ...declaration };
}
