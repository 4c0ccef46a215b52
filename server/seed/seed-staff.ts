import type { Role } from "~/lib/permissions";
import { addLogin, addPerson, emailOfRole } from "./add-people";
import type { Login, Seeding } from "./seeding";

export interface Staff {
  owner: Login;
  admin: Login;
  accountant: Login;
  counsellors: Login[];
}

/** The office, set up on the day before the year begins. */
export function seedStaff(seeding: Seeding): Staff {
  const { calendar, identities, deeds } = seeding;

  function appoint(role: Role, by?: Login, email = emailOfRole(role)): Login {
    const person = { ...identities.next(identities.newFamily("en")), email };
    const at = calendar.past(calendar.daysAgo(365), 10 * 60 + person.id * 5);
    addPerson(seeding, person, at, { gender: person.gender });
    const details = { personId: person.id, roles: [role] };
    if (by) deeds.push({ by, at, operation: "invite-staff", details });
    return addLogin(seeding, person, { role, at });
  }

  const owner = appoint("owner");
  return {
    owner,
    admin: appoint("admin", owner),
    accountant: appoint("accountant", owner),
    counsellors: [
      appoint("counsellor", owner),
      appoint("counsellor", owner, "counsellor2@example.com"),
      appoint("counsellor", owner, "counsellor3@example.com"),
    ],
  };
}
