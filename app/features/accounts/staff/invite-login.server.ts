import { createPerson } from "~/features/people/people.server";
import type { Locale } from "~/lib/locale";
import type { Role } from "~/lib/permissions";
import { markContentChanged } from "~/platform/content-version";
import { createLogin, findLogin, grantRole } from "../logins.server";
import { type Handover, prepareHandover } from "./handover.server";
import { requireReach, type StaffContext } from "./reach.server";

interface Invitee {
  name: string;
  email?: string | null;
  phone?: string | null;
  /** One or several; the default gives no rights. */
  role?: Role | readonly Role[];
  locale?: Locale;
}

/**
 * Makes a login whose person chooses the password. If the email, or a lone phone, has a login
 * already, nothing changes and there is no invitation: anyone could have typed it at sign-up.
 */
export async function inviteLogin(
  context: StaffContext,
  { name, email, phone, role = "user", locale = "en" }: Invitee,
): Promise<{ personId: number; invitation: Handover | null }> {
  const { db, actor } = context;
  const roles = [role].flat();
  requireReach(actor, roles);

  const phoneHolder = phone ? await findLogin(db, "phoneNumber", phone) : undefined;
  const known = email ? await findLogin(db, "email", email) : phoneHolder;
  if (known) return { personId: known.personId, invitation: null };

  const { id: personId } = await createPerson(context, { name, email, phone, locale });
  // A sibling's phone is this person's contact too, but logs in to the sibling's account alone.
  const login = { personId, name, email, phone: phoneHolder ? null : phone };
  const userId = await createLogin(context, login);
  for (const granted of roles) await grantRole(db, userId, granted);
  await markContentChanged(db);
  return { personId, invitation: await prepareHandover(context, userId, "invitation") };
}
