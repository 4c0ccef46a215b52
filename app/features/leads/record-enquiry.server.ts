import type { Insertable } from "kysely";
import { json } from "~/db/columns";
import type { Tables } from "~/db/tables";
import { addToTimeline } from "~/features/people/timeline/timeline.server";
import type { Campaign } from "~/lib/campaign";
import type { Context } from "~/platform/operation";
import { readableOption } from "./describe-enquiry";
import { sourceOf } from "./enquiry-origin";
import { moveToStage } from "./follow-ups/move-to-stage.server";
import { siteDay } from "./follow-ups/site-day.server";
import { hasName } from "./lead-choices";
import type { Lead } from "./leads-matching.server";
import { assign } from "./owners/assign.server";
import { findOwner, takeTurns } from "./owners/owners.server";
import { reindexLead } from "./people/contacts.server";
import { setIdentity } from "./people/lead-person.server";
import { findOrAddLead } from "./people/open-lead.server";

export type NewEnquiry = Omit<
  Insertable<Tables["enquiries"]>,
  "leadId" | "createdAt" | "campaign"
> & { campaign: Campaign };

/** Stores an enquiry under its person's lead, and puts that lead on a counsellor's list for today. */
export async function recordEnquiry(visit: Context, enquiry: NewEnquiry) {
  // What follows is the site's doing, even when the visitor is logged in.
  const context = { ...visit, actor: null };
  const { db, now } = context;
  const { name, phone, email, locale } = enquiry;
  const { lead, isNew } = await findOrAddLead(context, {
    name,
    phone,
    email,
    locale,
    source: sourceOf(enquiry),
  });

  await db
    .insertInto("enquiries")
    .values({ ...enquiry, campaign: json(enquiry.campaign), leadId: lead.id, createdAt: now })
    .execute();
  // Never the email, which could later tie the lead to the login of whoever typed it.
  if (!hasName(lead) || !lead.phone) {
    await setIdentity(context, lead, {
      name: hasName(lead) ? lead.name : name,
      phone: lead.phone ?? phone,
    });
  }
  await reindexLead(db, lead.id);

  if (lead.stage === "lost") {
    await moveToStage(context, lead, "new");
    await addToTimeline(context, {
      personId: lead.personId,
      kind: "change",
      summary: "Reopened by a new enquiry",
    });
  }
  const { today } = await siteDay(context);
  const followUpOn = lead.followUpOn && lead.followUpOn < today ? lead.followUpOn : today;
  await db
    .updateTable("leads")
    .set({ ...wishesIn([{ ...enquiry, createdAt: now }]), followUpOn, isUnanswered: true })
    .where("id", "=", lead.id)
    .execute();

  let owner = await findOwner(db, lead.ownerId);
  if (!owner) {
    [owner] = await takeTurns(db);
    if (owner) await assign(context, [lead], owner);
  }
  return { leadId: lead.id, isNewLead: isNew, owner };
}

/** What a lead wants, by enquiries in order of time: a later answer replaces an earlier one. */
export function wishesIn(enquiries: (NewEnquiry & { createdAt: Date })[]) {
  const wishes: Partial<Lead> = {};
  for (const {
    itemKind,
    itemId,
    itemTitle,
    interest,
    contactMode,
    contactTime,
    locale,
    createdAt,
  } of enquiries) {
    const about = itemTitle ?? readableOption(interest);
    Object.assign(
      wishes,
      { locale, lastEnquiryAt: createdAt },
      about && { about, courseId: itemKind === "course" ? itemId : null },
      contactMode && { contactMode },
      contactTime && { contactTime },
    );
  }
  return wishes;
}
