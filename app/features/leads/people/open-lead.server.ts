import { createPerson } from "~/features/people/people.server";
import type { Context } from "~/platform/operation";
import { sourceName } from "../enquiry-origin";
import { standInName } from "../lead-choices";
import type { Lead } from "../leads-matching.server";
import { furthestOf } from "../stages";
import { contactsIn, type Identity, matchLead, reindexLead } from "./contacts.server";

type Optional =
  | "ownerId"
  | "branchId"
  | "courseId"
  | "about"
  | "locale"
  | "contactMode"
  | "contactTime"
  | "stage"
  | "lostReason"
  | "followUpOn"
  | "createdAt";

/** Needs a phone or an email, as the field rules give them. Without `followUpOn` it is on no day's list. */
export type NewLead = Identity & Pick<Lead, "source"> & Partial<Pick<Lead, Optional>>;

/** Finds the lead with this phone or email, or adds one. It sends nothing and takes nobody's turn. */
export async function findOrAddLead(context: Context, details: NewLead) {
  const known = await matchLead(context.db, details);
  return { lead: known ?? (await openLead(context, details)), isNew: !known };
}

/** Adds a lead and its person, even if another has the same phone. */
export async function openLead(context: Context, details: NewLead): Promise<Lead> {
  const { db, now } = context;
  const { phone, email, stage = "new", locale = "en", createdAt = now } = details;
  if (contactsIn(details).length === 0) throw new Error("A lead needs a phone or an email");

  const name = details.name ?? standInName(details);
  const person = await createPerson(context, { name, phone, email, locale });
  const lead = await db
    .insertInto("leads")
    .values({
      ...details,
      personId: person.id,
      name,
      locale,
      stage,
      furthestStage: furthestOf("new", stage),
      lostReason: stage === "lost" ? (details.lostReason ?? "other") : null,
      isUnanswered: stage === "new",
      source: sourceName(details.source),
      sortName: "",
      searchText: "",
      createdAt,
      lastEnquiryAt: createdAt,
      stageChangedAt: createdAt,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await reindexLead(db, lead.id);
  return lead;
}
