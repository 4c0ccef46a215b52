import type { Selectable } from "kysely";
import { z } from "zod";
import type { Db } from "~/db/connection";
import type { Tables } from "~/db/tables";
import { addToTimeline, moveTimeline } from "~/features/people/timeline/timeline.server";
import { invalidField } from "~/lib/errors";
import { id, listOf } from "~/lib/fields";
import { limits } from "~/lib/limits";
import { normaliseForSearch } from "~/lib/search-text";
import { type Context, command } from "~/platform/operation";
import { sourceOf } from "../enquiry-origin";
import { siteDay } from "../follow-ups/site-day.server";
import { findLead, type Lead } from "../leads-matching.server";
import { wishesIn } from "../record-enquiry.server";
import { contactsIn, type Identity, reindexLead } from "./contacts.server";
import { identityFields, refuseColleaguesContacts } from "./lead-fields.server";
import { openLead } from "./open-lead.server";

type Enquiry = Selectable<Tables["enquiries"]>;

export const splitLead = command({
  name: "split-lead",
  summary: "Make a second person's lead out of some of a lead's enquiries and notes",
  access: "leads:work",
  input: z.object({
    id: id(),
    enquiryIds: listOf(id(), limits.listLength),
    eventIds: listOf(id(), limits.listLength),
    ...identityFields,
  }),
  async run({ id, enquiryIds, eventIds, ...typed }, context) {
    const lead = await findLead(context, id);
    const enquiries = await enquiriesOf(context.db, id);
    const isMoved = (enquiry: Enquiry) => enquiryIds.includes(enquiry.id);
    const moved = enquiries.filter(isMoved);
    const own = enquiries.filter(({ name }) => normaliseForSearch(name) === lead.sortName);
    if (moved.length < new Set(enquiryIds).size) {
      throw invalidField("enquiryIds", "One of those enquiries is not on this lead");
    }
    if (own.length > 0 && own.every(isMoved)) {
      throw invalidField(
        "enquiryIds",
        `This lead stays ${lead.name}'s. Tick only the other person's enquiries`,
      );
    }

    const [first] = moved;
    const { name = first?.name, phone = first?.phone ?? lead.phone, email = first?.email } = typed;
    if (!name) throw invalidField("name", "Tick one of their enquiries, or give their name");
    if (!phone && !email) throw invalidField("phone", "Give a phone number or an email");
    await refuseColleaguesContacts(context, typed);

    const sibling = await splitOff(context, lead, { name, phone, email }, moved);
    await moveTimeline(context.db, lead.personId, sibling.personId, eventIds);
    await addToTimeline(context, [
      { personId: lead.personId, kind: "change", summary: "Another person was split off" },
      { personId: sibling.personId, kind: "change", summary: "Split off from another lead" },
    ]);
    return { id, newId: sibling.id };
  },
});

export function enquiriesOf(db: Db, leadId: number): Promise<Enquiry[]> {
  return db
    .selectFrom("enquiries")
    .selectAll()
    .where("leadId", "=", leadId)
    .orderBy("id")
    .execute();
}

const noWishes = { about: null, courseId: null, contactMode: null, contactTime: null };

/** Opens a lead with the same owner, due today, which takes these enquiries and their contacts. */
export async function splitOff(context: Context, lead: Lead, identity: Identity, moved: Enquiry[]) {
  const { db } = context;
  const { id, ownerId, branchId, locale } = lead;
  const [first] = moved;
  const sibling = await openLead(context, {
    ...{ ...identity, ownerId, branchId, locale },
    source: first ? sourceOf(first) : lead.source,
    createdAt: first?.createdAt,
    followUpOn: (await siteDay(context)).today,
  });
  if (first) {
    const ids = moved.map((enquiry) => enquiry.id);
    await db.updateTable("enquiries").set({ leadId: sibling.id }).where("id", "in", ids).execute();
    // Each now wants only what their own enquiries asked for.
    const left = { ...noWishes, ...wishesIn(await enquiriesOf(db, id)) };
    await db.updateTable("leads").set(left).where("id", "=", id).execute();
    await db.updateTable("leads").set(wishesIn(moved)).where("id", "=", sibling.id).execute();
  }
  await reindexLead(db, sibling.id);
  await reindexLead(db, id, { drop: contactsIn(sibling, ...moved) });
  return sibling;
}
