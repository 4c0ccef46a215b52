import { z } from "zod";
import { updatePerson } from "~/features/people/people.server";
import { phone } from "~/lib/fields";
import { command } from "~/platform/operation";
import { requireFreePhone } from "./logins.server";
import { currentPassword, requirePassword } from "./require-password.server";

const changesPerAccount = { name: "phone-changes", attempts: 5, seconds: 60 * 60 };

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
    const { db, actor } = context;
    await requireFreePhone(db, phone, actor.userId);
    await db
      .updateTable("users")
      .set({ phoneNumber: phone })
      .where("id", "=", actor.userId)
      .execute();
    await updatePerson(context, actor.personId, { phone });
    return { phone };
  },
});
