import type { Insertable } from "kysely";
import type { Tables } from "~/db/tables";
import { createPerson } from "~/features/people/people.server";
import { searchTextOf } from "~/lib/search-text";
import type { Context } from "~/platform/operation";

export type NewEnquiry = Omit<Insertable<Tables["enquiries"]>, "leadId" | "createdAt">;

/** Stores an enquiry under the lead that has its phone or else its email, or under a new lead. */
export async function recordEnquiry(context: Context, enquiry: NewEnquiry, source: string) {
  const { db, now } = context;
  const { name, phone, email } = enquiry;

  const known = await db
    .selectFrom("leadContacts")
    .innerJoin("leads", "leads.id", "leadContacts.leadId")
    .select(["leads.id", "leads.searchText", "contact"])
    .where("contact", "in", [phone, email])
    .execute();
  const match = known.find(({ contact }) => contact === phone) ?? known[0];
  const lead = match ?? (await openLead(context, enquiry, source));

  const newContacts = [phone, email].filter((value) => !known.some((k) => k.contact === value));
  for (const contact of newContacts) {
    await db.insertInto("leadContacts").values({ contact, leadId: lead.id }).execute();
  }

  const searchLines = new Set(
    searchTextOf(...lead.searchText.split("\n"), name, phone, email).split("\n"),
  );
  await db
    .updateTable("leads")
    .set({ lastEnquiryAt: now, searchText: [...searchLines].join("\n") })
    .where("id", "=", lead.id)
    .execute();
  await db
    .insertInto("enquiries")
    .values({ ...enquiry, leadId: lead.id, createdAt: now })
    .execute();
  return { leadId: lead.id, isNewLead: !match };
}

async function openLead(context: Context, enquiry: NewEnquiry, source: string) {
  const { db, now } = context;
  const person = await createPerson(context, enquiry);
  return db
    .insertInto("leads")
    .values({ personId: person.id, source, searchText: "", createdAt: now, lastEnquiryAt: now })
    .returning(["id", "searchText"])
    .executeTakeFirstOrThrow();
}
