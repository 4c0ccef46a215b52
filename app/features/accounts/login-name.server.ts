import type { Db } from "~/db/connection";
import { email, text } from "~/lib/fields";
import { parsePhone } from "~/lib/phone";
import { m } from "~/paraglide/messages.js";
import { realEmail } from "./real-email";

const anEmail = email();
const meantAsPhone = (typed: unknown) => !/[\p{L}@]/u.test(String(typed));

/** What people log in with: an email in lower case, or the ten digits of a phone. */
export const loginName = text({ max: 254 })
  .refine((typed) => parsePhone(typed) || anEmail.safeParse(typed).success, {
    error: ({ input }) => (meantAsPhone(input) ? m.field_phone_invalid() : m.field_email_invalid()),
  })
  .overwrite((typed) => parsePhone(typed) ?? typed.toLowerCase());

/** The accounts that may log in, with their password's hash. */
export function openAccounts(db: Db) {
  return db
    .selectFrom("users")
    .innerJoin("credentials", "credentials.userId", "users.id")
    .select(["users.id", "email", "twoFactorEnabled", "password as passwordHash"])
    .where("suspendedAt", "is", null);
}

export async function findByLoginName(db: Db, name: string) {
  if (!realEmail(name)) return undefined;
  return openAccounts(db)
    .where(name.includes("@") ? "email" : "phoneNumber", "=", name)
    .executeTakeFirst();
}
