import type { Selectable } from "kysely";
import type { Db } from "~/db/connection";
import type { Tables } from "~/db/tables";
import { notFound } from "~/lib/errors";
import { searchTextOf } from "~/lib/search-text";
import type { Context } from "~/platform/operation";

/** What a person tells of themselves. */
export const profileColumns = [
  "name",
  "email",
  "phone",
  "whatsapp",
  "dob",
  "gender",
  "address",
  "city",
  "state",
  "pincode",
  "guardianName",
  "guardianPhone",
  "guardianEmail",
  "education",
  "schoolName",
  "endingDate",
  "jobTitle",
  "subjects",
  "experience",
  "currentJob",
  "degree",
  "studyField",
  "university",
  "graduationYear",
  "locale",
] as const;

export type Profile = Pick<Selectable<Tables["people"]>, (typeof profileColumns)[number]>;
export type PersonDetails = Partial<Profile> & { name: string };

/** Callers pass whole inputs, which hold more than a profile. */
function columnsOf(details: Partial<Profile>): Partial<Profile> {
  const given = profileColumns.filter((column) => details[column] !== undefined);
  return Object.fromEntries(given.map((column) => [column, details[column]]));
}

const searchable = ({ name, email, phone }: PersonDetails) => searchTextOf(name, email, phone);

export async function createPerson({ db, now, locale }: Context, details: PersonDetails) {
  const person = { locale, ...columnsOf(details), name: details.name };
  return db
    .insertInto("people")
    .values({ ...person, searchText: searchable(person), createdAt: now })
    .returning("id")
    .executeTakeFirstOrThrow();
}

export function readProfile(db: Db, personId: number): Promise<Profile> {
  return db
    .selectFrom("people")
    .select(profileColumns)
    .where("id", "=", personId)
    .executeTakeFirstOrThrow(notFound);
}

/** `null` clears a detail and `undefined` leaves it. The email and phone that log in stay as they are. */
export async function updatePerson({ db }: Context, personId: number, details: Partial<Profile>) {
  const changes = columnsOf(details);
  const person = { ...(await readProfile(db, personId)), ...changes };
  await db
    .updateTable("people")
    .set({ ...changes, searchText: searchable(person) })
    .where("id", "=", personId)
    .execute();
  // Better Auth keeps a copy of the name.
  await db
    .updateTable("users")
    .set({ name: person.name })
    .where("personId", "=", personId)
    .execute();
}
