import { z } from "zod";
import { invalidField } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";
import type { ContextFor } from "~/platform/operation";
import { verifyPassword } from "./auth.server";

const attemptsPerAccount = { name: "confirmations", attempts: 10, seconds: 15 * 60 };

const error = () => m.field_password_required();

/** The field that `requirePassword` checks. */
export const currentPassword = z.string({ error }).min(1, { error });

/** Confirms a dangerous step with the actor's password. Slow and throttled: call it in `prepare`. */
export async function requirePassword(
  { db, actor, throttle }: ContextFor<"signed-in">,
  password: string,
  field = "password",
): Promise<void> {
  await throttle.spend(attemptsPerAccount, actor.userId);
  const stored = await db
    .selectFrom("credentials")
    .select("password")
    .where("userId", "=", actor.userId)
    .executeTakeFirst();
  if (!stored?.password || !(await verifyPassword(stored.password, password))) {
    throw invalidField(field, m.account_password_wrong());
  }
  await throttle.forget(attemptsPerAccount, actor.userId);
}
