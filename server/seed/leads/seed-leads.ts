import { json } from "~/db/columns";
import { sourceOf } from "~/features/leads/enquiry-origin";
import { standInName } from "~/features/leads/lead-choices";
import { contactsIn } from "~/features/leads/people/contacts.server";
import { wishesIn } from "~/features/leads/record-enquiry.server";
import { normaliseForSearch, searchTextOf } from "~/lib/search-text";
import { addPerson, type Person } from "../add-people";
import type { Staff } from "../seed-staff";
import { addStudent } from "../seed-students";
import type { Login, Seeding } from "../seeding";
import { type Channel, channels } from "./channels";
import { playLead } from "./lead-story";
import type { Enquirer } from "./make-enquiry";

const shares = Object.fromEntries(
  Object.entries(channels).map(([name, { share }]) => [name, share]),
) as Record<keyof typeof channels, number>;

/** Those who are admitted become students. Returns how many did. */
export async function seedLeads(seeding: Seeding, { counsellors }: Staff): Promise<number> {
  const { db, rows, chance, calendar, identities, size } = seeding;
  const branches = await db.selectFrom("branches").select("id").orderBy("id").execute();
  const courses = await db
    .selectFrom("courses")
    .select(["id", "title"])
    .where("status", "=", "published")
    .orderBy("id")
    .execute();
  const favourites = courses.slice(0, 6);

  let admitted = 0;
  for (const [index, day] of calendar.spread(size.leads).entries()) {
    const channel: Channel = channels[chance.weighted(shares)];
    const course = chance.pick(chance.happens(0.4) ? favourites : courses);
    const enquirer = { identity: identities.next(), channel, course };
    const stage = addLead(seeding, enquirer, day, {
      id: index + 1,
      counsellor: counsellors[index % counsellors.length] as Login,
      branchId: chance.pick(branches).id,
    });
    if (stage === "admitted") admitted++;
    await rows.writeIfFull();
  }
  return admitted;
}

function addLead(
  seeding: Seeding,
  enquirer: Enquirer,
  day: string,
  { id, counsellor, branchId }: { id: number; counsellor: Login; branchId: number },
) {
  const { rows, chance, deeds } = seeding;
  const { identity, channel, course } = enquirer;
  const { lead, enquiries, events } = playLead(seeding, enquirer, day);
  const { createdAt, stage } = lead;
  const isUntouched = events.length === 0;

  const person: Person = { ...identity, ...(channel.byHand && { email: null }) };
  if (channel.byHand && lead.furthestStage === "new") person.name = standInName(person);
  if (stage === "admitted")
    addStudent(seeding, person, { at: lead.stageChangedAt, knownSince: createdAt });
  else addPerson(seeding, person, createdAt);

  const isAssigned = !isUntouched || channel.byHand || chance.happens(0.75);
  if (isAssigned)
    events.unshift({ kind: "change", summary: `Assigned to ${counsellor.name}`, createdAt });
  if (channel.byHand)
    events.unshift({ kind: "note", summary: "Added by hand", createdAt, operation: "add-lead" });

  const { id: personId, name, phone, email, locale } = person;
  const contacts = contactsIn(person);
  rows.add("leads", {
    id,
    personId,
    name,
    phone,
    email,
    locale,
    ownerId: isAssigned ? counsellor.userId : null,
    branchId: channel.byHand || lead.furthestStage !== "new" ? branchId : null,
    source: channel.byHand ?? sourceOf(enquiries[0] ?? { campaign: {} }),
    sortName: normaliseForSearch(name),
    searchText: searchTextOf(name, ...contacts),
    courseId: course.id,
    about: course.title.en,
    lastEnquiryAt: createdAt,
    ...wishesIn(enquiries),
    ...lead,
  });
  for (const contact of contacts) rows.add("leadContacts", { contact, leadId: id });
  for (const enquiry of enquiries) {
    rows.add("enquiries", { ...enquiry, campaign: json(enquiry.campaign), leadId: id });
  }
  for (const { operation, outcome, ...event } of events) {
    rows.add("timelineEvents", { ...event, personId, authorId: operation && counsellor.userId });
    const details = { id, ...(outcome && { outcome }) };
    if (operation) deeds.push({ by: counsellor, at: event.createdAt, operation, details });
  }
  return stage;
}
