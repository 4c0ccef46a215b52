import { z } from "zod";
import { readTimeline } from "~/features/people/timeline/timeline.server";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { limits } from "~/lib/limits";
import { type OutputOf, query } from "~/platform/operation";
import { siteDay } from "./follow-ups/site-day.server";
import { describeLeads } from "./lead-rows.server";
import { findLead, leadsMatching } from "./leads-matching.server";
import { contactsOf, holdersOf } from "./people/contacts.server";
import { hasLogin } from "./people/lead-person.server";

export const getLead = query({
  name: "get-lead",
  summary: "One lead with its enquiries and timeline, the latest first",
  access: "leads:read",
  input: z.object({ id: id() }),
  async run({ id }, context) {
    const { db, actor } = context;
    const { personId, branchId, courseId } = await findLead(context, id);
    const site = await siteDay(context);
    const [lead] = await describeLeads(context, site, [{ id }]);
    if (!lead) throw notFound();

    const contacts = await contactsOf(db, id);
    const sharers = await leadsMatching(db, {}, actor)
      .select("id")
      .where("id", "in", holdersOf(db, contacts))
      .where("id", "!=", id)
      .orderBy("id")
      .limit(10)
      .execute();
    const enquiries = await db
      .selectFrom("enquiries")
      .selectAll()
      .where("leadId", "=", id)
      .orderBy("id", "desc")
      .limit(limits.listLength)
      .execute();
    return {
      ...lead,
      branchId,
      courseId,
      today: site.today,
      hasLogin: await hasLogin(db, personId),
      otherContacts: contacts.filter((contact) => contact !== lead.phone && contact !== lead.email),
      /** Siblings, or the same person twice. */
      sharers: await describeLeads(context, site, sharers),
      enquiries,
      events: await readTimeline(db, personId),
    };
  },
});

export type LeadDetails = OutputOf<typeof getLead>;
