// The names, phones and emails by which a lead is found.
import type { Db } from "~/db/connection";
import { inChunks } from "~/db/queries";
import { normaliseForSearch, searchTextOf } from "~/lib/search-text";

export interface Identity {
  name?: string;
  phone?: string | null;
  email?: string | null;
}

export const contactsIn = (...known: Identity[]) => [
  ...new Set(known.flatMap(({ phone, email }) => [phone ?? [], email ?? []].flat())),
];

export async function contactsOf(db: Db, leadId: number): Promise<string[]> {
  const rows = await db
    .selectFrom("leadContacts")
    .select("contact")
    .where("leadId", "=", leadId)
    .orderBy("contact")
    .execute();
  return rows.map(({ contact }) => contact);
}

/** A subquery: the ids of the leads that have any of these. */
export function holdersOf(db: Db, contacts: string[]) {
  return db.selectFrom("leadContacts").select("leadId").where("contact", "in", contacts);
}

/** The lead with this phone or email. Among several, the name decides, then the phone, then the email. */
export async function matchLead(
  db: Db,
  { name, phone, email }: Identity,
  among = db.selectFrom("leads"),
) {
  const holders = await among
    .selectAll()
    .where("id", "in", holdersOf(db, contactsIn({ phone, email })))
    .orderBy("id")
    .execute();
  const likeness = ({ searchText }: { searchText: string }) => {
    const known = searchText.split("\n");
    const has = (part?: string | null) =>
      Number(!!part && known.includes(normaliseForSearch(part)));
    return has(name) * 4 + has(phone) * 2 + has(email);
  };
  return holders.sort((a, b) => likeness(b) - likeness(a))[0];
}

/**
 * Brings a lead's contacts and search text up to date after any change. It always has its own phone
 * and email and those of its enquiries; any other stays until it is dropped.
 */
export async function reindexLead(
  db: Db,
  leadId: number,
  { add = [], drop = [] }: Partial<Record<"add" | "drop", string[]>> = {},
) {
  const identity = ["name", "phone", "email"] as const;
  const lead = await db
    .selectFrom("leads")
    .select(identity)
    .where("id", "=", leadId)
    .executeTakeFirstOrThrow();
  const enquirers = await db
    .selectFrom("enquiries")
    .select(identity)
    .distinct()
    .where("leadId", "=", leadId)
    .execute();
  const held = new Set(await contactsOf(db, leadId));
  const others = [...held].filter((contact) => !drop.includes(contact));
  const contacts = new Set([...contactsIn(lead, ...enquirers), ...others, ...add]);

  for (const gone of inChunks([...held].filter((contact) => !contacts.has(contact)))) {
    await db
      .deleteFrom("leadContacts")
      .where("leadId", "=", leadId)
      .where("contact", "in", gone)
      .execute();
  }
  for (const fresh of inChunks([...contacts].filter((contact) => !held.has(contact)))) {
    await db
      .insertInto("leadContacts")
      .values(fresh.map((contact) => ({ contact, leadId })))
      .execute();
  }
  const names = new Set([lead, ...enquirers].map(({ name }) => name));
  await db
    .updateTable("leads")
    .set({
      sortName: normaliseForSearch(lead.name),
      searchText: searchTextOf(...names, ...contacts),
    })
    .where("id", "=", leadId)
    .execute();
}
