import { mayBeOnePerson } from "~/features/people/same-name";
import { eraseTimeline } from "~/features/people/timeline/timeline.server";
import { forgetMailAbout } from "~/platform/mail/forget-mail";
import type { Context } from "~/platform/operation";
import type { PersonalData } from "~/platform/personal-data";
import type { Lead } from "../leads-matching.server";
import { holdersOf, reindexLead } from "./contacts.server";
import { leadOfPerson, tieLeadToLogin } from "./lead-person.server";
import { enquiriesOf, splitOff } from "./split-lead.server";

export const leadData: PersonalData = {
  tables: ["leads", "leadContacts", "enquiries", "timelineEvents"],

  // A lead can hold what others sent from a shared phone, and notes that speak of them. So the
  // download has only the enquiries that bear the person's confirmed email, less those of a sibling
  // whose own lead has that email too. Staff hand over that of a lead with no login, and may have
  // nothing but a phone to go by, so it also has the lead's enquiries that bear their name.
  async export({ db }, { personId, userId, confirmedEmail }) {
    const lead = await leadOfPerson(db, personId);
    const sent = await db
      .selectFrom("enquiries")
      .innerJoin("leads", "leads.id", "enquiries.leadId")
      .selectAll("enquiries")
      .select("leads.email as leadEmail")
      .where((eb) => eb("enquiries.email", "=", confirmedEmail).or("leadId", "=", lead?.id ?? null))
      .orderBy("enquiries.id")
      .execute();
    const isTheirs = ({ leadId, leadEmail, name, email }: (typeof sent)[number]) =>
      leadId === lead?.id
        ? email === confirmedEmail || (!userId && mayBeOnePerson(name, lead.name))
        : leadEmail !== confirmedEmail;
    return {
      lead: lead ? { stage: lead.stage, source: lead.source, since: lead.createdAt } : null,
      enquiries: sent.filter(isTheirs).map(({ id, leadId, leadEmail, ...enquiry }) => enquiry),
    };
  },

  async erase(context, { personId, confirmedEmail }) {
    await tieLeadToLogin(context, personId);
    const lead = await leadOfPerson(context.db, personId);
    if (lead) await eraseLead(context, lead, confirmedEmail ?? lead.email);
    await eraseTimeline(context.db, personId);
    if (confirmedEmail) await eraseFromOthersLeads(context, confirmedEmail);
  },
};

/** Whoever else enquired from the same phone keeps their enquiries, under a lead of their own. */
async function eraseLead(context: Context, lead: Lead, ownEmail: string | null) {
  const { db } = context;
  const others = new Map<string, Awaited<ReturnType<typeof enquiriesOf>>>();
  for (const enquiry of await enquiriesOf(db, lead.id)) {
    const { name, email } = enquiry;
    if (email === ownEmail || mayBeOnePerson(name, lead.name)) await forgetMailAbout(db, enquiry);
    else others.set(email, [...(others.get(email) ?? []), enquiry]);
  }
  for (const [email, theirs] of others) {
    await splitOff(
      context,
      lead,
      { name: theirs[0]?.name, phone: theirs[0]?.phone, email },
      theirs,
    );
  }
  await db.deleteFrom("leads").where("id", "=", lead.id).execute();
}

/** What they sent from a relative's phone lies under that relative's lead. */
async function eraseFromOthersLeads({ db }: Context, email: string) {
  const holders = await db
    .selectFrom("leads")
    .select(["id", "email"])
    .where("id", "in", holdersOf(db, [email]))
    .execute();
  for (const { id } of holders.filter((holder) => holder.email !== email)) {
    const erased = await db
      .deleteFrom("enquiries")
      .where("leadId", "=", id)
      .where("email", "=", email)
      .returning(["name", "createdAt"])
      .execute();
    for (const enquiry of erased) await forgetMailAbout(db, enquiry);
    await reindexLead(db, id, { drop: [email] });
  }
}
