import { invalidField } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";
import { hashPassword } from "../auth.server";

/** As many as OWASP asks to be refused. The list comes in order of frequency. */
const commonestCount = 3000;

let commonest: Promise<Set<string>> | undefined;

/** Refuses a very common password, and hashes any other. Slow: call it in `prepare`. */
export async function hashNewPassword(password: string, field = "password"): Promise<string> {
  commonest ??= import("@zxcvbn-ts/language-common").then(
    ({ dictionary }) => new Set(dictionary["passwords-common"].slice(0, commonestCount)),
  );
  if ((await commonest).has(password)) throw invalidField(field, m.password_too_common());
  return hashPassword(password);
}
