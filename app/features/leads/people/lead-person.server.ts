// Which person a lead is. A login's person is never changed or removed from here.
import type { Db } from "~/db/connection";
import { countRows } from "~/db/queries";
import { updatePerson } from "~/features/people/people.server";
import { mayBeOnePerson } from "~/features/people/same-name";
import { addToTimeline, moveTimeline } from "~/features/people/timeline/timeline.server";
import type { Context } from "~/platform/operation";
import type { Lead } from "../leads-matching.server";
import { holdersOf, type Identity } from "./contacts.server";

export async function hasLogin(db: Db, personId: number): Promise<boolean> {
  return (await countRows(db.selectFrom("users").where("personId", "=", personId))) > 0;
}

/** Sets a lead's name, phone or email, and its person's too unless they keep their own. */
export async function setIdentity(
  context: Context,
  lead: Pick<Lead, "id" | "personId">,
  identity: Identity,
) {
  const { db } = context;
  await db.updateTable("leads").set(identity).where("id", "=", lead.id).execute();
  if (!(await hasLogin(db, lead.personId))) await updatePerson(context, lead.personId, identity);
}

/** Makes a lead another person's, with its timeline, and removes the person that it was. */
export async function absorbPerson(db: Db, from: number, to: number): Promise<void> {
  await moveTimeline(db, from, to);
  await db.updateTable("leads").set({ personId: to }).where("personId", "=", from).execute();
  await db.deleteFrom("people").where("id", "=", from).execute();
}

/**
 * A person's lead: the one tied to them, or else the only one with their name whose own email they
 * have confirmed. Its other contacts prove nothing, since anyone can enquire with someone else's phone.
 */
export async function leadOfPerson(db: Db, personId: number): Promise<Lead | undefined> {
  const leads = db.selectFrom("leads").selectAll();
  const tied = await leads.where("personId", "=", personId).executeTakeFirst();
  const login = await db
    .selectFrom("users")
    .select(["name", "email"])
    .where("personId", "=", personId)
    .where("emailVerified", "=", true)
    .executeTakeFirst();
  if (tied || !login) return tied;

  const family = await leads
    .where("id", "in", holdersOf(db, [login.email]))
    .where("email", "=", login.email)
    .execute();
  const [only, another] = family.filter(({ name }) => mayBeOnePerson(name, login.name));
  return only && !another && !(await hasLogin(db, only.personId)) ? only : undefined;
}

/** For when a login's email has been confirmed. It does nothing where there is no such lead. */
export async function tieLeadToLogin(context: Context, personId: number): Promise<void> {
  const lead = await leadOfPerson(context.db, personId);
  if (!lead || lead.personId === personId) return;
  await absorbPerson(context.db, lead.personId, personId);
  const summary = "Tied to their login by a confirmed email";
  await addToTimeline({ ...context, actor: null }, { personId, kind: "change", summary });
}
