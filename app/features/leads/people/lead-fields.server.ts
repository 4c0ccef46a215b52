// What adding, editing and splitting a lead have in common.
import type { Db } from "~/db/connection";
import { invalidField } from "~/lib/errors";
import { choice, email, id, optional, phone, text } from "~/lib/fields";
import { locales } from "~/lib/locale";
import type { ContextFor } from "~/platform/operation";
import { leadsMatching } from "../leads-matching.server";
import { findOwner } from "../owners/owners.server";
import { holdersOf, type Identity } from "./contacts.server";

export const identityFields = {
  name: optional(text()),
  phone: optional(phone()),
  email: optional(email()),
};

export const placementFields = {
  courseId: optional(id()),
  branchId: optional(id()),
  locale: optional(choice(locales)),
};

/** Checks the course and the branch, and gives the course's title. */
export async function checkPlacement(
  db: Db,
  { courseId, branchId }: { courseId?: number; branchId?: number },
) {
  if (branchId) {
    await db
      .selectFrom("branches")
      .select("id")
      .where("id", "=", branchId)
      .executeTakeFirstOrThrow(() => invalidField("branchId", "There is no such branch"));
  }
  if (!courseId) return undefined;
  const { title } = await db
    .selectFrom("courses")
    .select("title")
    .where("id", "=", courseId)
    .executeTakeFirstOrThrow(() => invalidField("courseId", "There is no such course"));
  return title.en;
}

/** Refuses a phone or email that only another counsellor's lead has. It names the counsellor, never the lead. */
export async function refuseColleaguesContacts(
  { db, actor }: ContextFor<"leads:work">,
  identity: Identity,
) {
  for (const field of ["phone", "email"] as const) {
    const contact = identity[field];
    if (!contact) continue;
    const holderSeenBy = (reader: typeof actor | "internal") =>
      leadsMatching(db, {}, reader)
        .select("ownerId")
        .where("id", "in", holdersOf(db, [contact]))
        .executeTakeFirst();
    if (await holderSeenBy(actor)) continue;
    const colleague = await findOwner(db, (await holderSeenBy("internal"))?.ownerId);
    if (colleague)
      throw invalidField(field, `${colleague.name} already has a lead with this ${field}`);
  }
}
