import { z } from "zod";
import { updatePerson } from "~/features/people/people.server";
import { phone } from "~/lib/fields";
import { type Context, command } from "~/platform/operation";
import { requireFreePhone } from "./logins.server";
import { currentPassword, requirePassword } from "./require-password.server";

const changesPerAccount = { name: "phone-changes", attempts: 5, seconds: 60 * 60 };

/** It becomes their contact too. */
export async function giveLoginPhone(
  context: Context,
  { userId, personId }: { userId: string; personId: number },
  phone: string,
): Promise<void> {
  const { db } = context;
  await requireFreePhone(db, phone, userId);
  await db.updateTable("users").set({ phoneNumber: phone }).where("id", "=", userId).execute();
  await updatePerson(context, personId, { phone });
}

export const changeLoginPhone = command({
  name: "change-login-phone",
  summary: "Log in with another phone number, which also becomes my contact",
  access: "signed-in",
  input: z.object({ phone: phone(), password: currentPassword }),
  async prepare({ password }, context) {
    await requirePassword(context, password);
    await context.throttle.spend(changesPerAccount, context.actor.userId);
  },
  async run({ phone }, context) {
    await giveLoginPhone(context, context.actor, phone);
    return { phone };
  },
});
