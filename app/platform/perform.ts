import type { z } from "zod";
import { inTransaction, rolledBack } from "~/db/connection";
import { AppError, invalidFields } from "~/lib/errors";
import { limits } from "~/lib/limits";
import { can, isPermission, type Permission } from "~/lib/permissions";
import { recordInAuditLog } from "./audit";
import type { Caller } from "./caller";
import type { Access, Context, ContextFor, Operation } from "./operation";

const openForms = { name: "forms", attempts: limits.formsPerMinute, seconds: 60 };

/** Checks access, parses the input and runs the operation: a command inside one transaction. */
export async function perform<Output>(
  operation: Operation<Output>,
  rawInput: unknown,
  caller: Caller,
): Promise<Output> {
  const { app, locale, preview } = caller;
  const context = await admit(operation.access, caller);

  if (operation.kind === "query") {
    const input = parseInput(operation.input, rawInput);
    if (preview) {
      return rolledBack(app.db, async (db) => {
        await preview.apply({ ...context, db });
        return operation.run(input, { ...context, db }, undefined);
      });
    }
    const run = () => operation.run(input, context, undefined);
    if (!operation.remember) return run();
    return app.contentVersion.remember(JSON.stringify([operation.name, locale, input]), run);
  }

  if (operation.access === "visitor") await app.throttle.spend(openForms, caller.client.address);
  const input = parseInput(operation.input, rawInput);
  const prepared = await operation.prepare?.(input, context);
  const output = await inTransaction(app.db, async (db) => {
    const inside = { ...context, db };
    const result = await operation.run(input, inside, prepared);
    if (isPermission(operation.access)) {
      await recordInAuditLog(inside as ContextFor<Permission>, operation, input, result);
    }
    return result;
  });
  // The write stands even if this fails; the server's regular check will then notice the change.
  await app.contentVersion.refresh().catch(() => {});
  return output;
}

/** Refuses a caller without access, and gives the others the context that their access allows. */
export async function admit(access: Access, caller: Caller): Promise<Context> {
  const { app, locale, client } = caller;
  const context: Context = { db: app.db, now: new Date(), locale, config: app.config };
  if (access === "public") return context;
  if (access === "internal") {
    if (!caller.isInternal) throw new AppError("not_found");
    return context;
  }

  const known = await caller.actor();
  // A key lends a role, never its maker's own account.
  const actor = known?.apiKeyId && !isPermission(access) ? null : known;
  if (access !== "visitor") {
    if (!known) throw new AppError("unauthenticated");
    if (!actor || (access !== "signed-in" && !can(actor, access))) throw new AppError("forbidden");
  }
  return Object.assign(context, { actor, client, throttle: app.throttle });
}

export function parseInput(schema: z.ZodType, rawInput: unknown): unknown {
  const parsed = schema.safeParse(rawInput);
  if (parsed.success) return parsed.data;
  throw invalidFields(parsed.error.issues);
}

/** The error as the caller may see it. A bug is logged here and its details go no further. */
export function explainError(error: unknown, { log }: Pick<Caller, "log">): AppError {
  if (error instanceof AppError) return error;
  log.error({ err: error }, "Unexpected error");
  return new AppError("unexpected");
}
