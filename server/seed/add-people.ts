import type { Designation } from "~/features/accounts/designations";
import { placeholderEmail } from "~/features/accounts/real-email";
import type { ConsentKind } from "~/features/people/consents.server";
import type { Profile } from "~/features/people/people.server";
import type { Role } from "~/lib/permissions";
import { searchTextOf } from "~/lib/search-text";
import type { Identity } from "./identities";
import type { Login, Seeding } from "./seeding";

/** Someone as the site knows them, which may be by phone alone. */
export type Person = Omit<Identity, "email"> & { email: string | null };

/** The login that is handed out for trying a role. */
export const emailOfRole = (role: Role) => `${role}@example.com`;

export function addPerson(
  { rows }: Seeding,
  person: Person,
  createdAt: Date,
  profile?: Partial<Profile>,
) {
  const { id, name, email, phone, locale } = person;
  const searchText = searchTextOf(name, email, phone);
  rows.add("people", { id, name, email, phone, locale, searchText, createdAt, ...profile });
}

export function addConsent({ rows }: Seeding, personId: number, kind: ConsentKind, at: Date) {
  rows.add("consents", { personId, kind, version: "demo", given: true, at });
}

interface NewLogin {
  role: Role;
  at: Date;
  designation?: Designation;
  /** Their phone logs in to a sibling's account. */
  sharesPhone?: boolean;
}

export function addLogin(seeding: Seeding, person: Person, login: NewLogin): Login {
  const { rows, chance, passwordHash } = seeding;
  const { role, at, designation = "user", sharesPhone } = login;
  const { id: personId, name, email, phone } = person;
  const userId = `00000000-0000-4000-8000-${String(personId).padStart(12, "0")}`;
  const row = { id: userId, createdAt: at, updatedAt: at };
  rows.add("users", {
    ...row,
    personId,
    name,
    designation,
    email: email ?? placeholderEmail(),
    emailVerified: email !== null && (role !== "student" || chance.happens(0.8)),
    phoneNumber: sharesPhone ? null : phone,
  });
  rows.add("credentials", {
    ...row,
    userId,
    accountId: userId,
    providerId: "credential",
    password: passwordHash,
  });
  rows.add("userRoles", { userId, role });
  addConsent(seeding, personId, "terms", at);
  return { userId, personId, name };
}
