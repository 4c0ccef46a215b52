import { createPerson, type PersonDetails } from "~/features/people/people.server";
import type { Context } from "~/platform/operation";
import { createLogin, findLogin, grantRole } from "../logins.server";

/** Makes a student's account with no password and no link, and sends nothing. */
export async function addPasswordlessStudent(context: Context, details: PersonDetails) {
  const { db } = context;
  // A contact that a sibling logs in with is this student's too, but never opens this account.
  const ifFree = async (column: "email" | "phoneNumber", contact?: string | null) =>
    contact && !(await findLogin(db, column, contact)) ? contact : null;

  const { id: personId } = await createPerson(context, details);
  const userId = await createLogin(context, {
    personId,
    name: details.name,
    email: await ifFree("email", details.email),
    phone: await ifFree("phoneNumber", details.phone),
    designation: "student",
    sharesContacts: true,
  });
  await grantRole(db, userId, "student");
}
