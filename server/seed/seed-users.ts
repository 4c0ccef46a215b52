import { addLogin, addPerson, emailOfRole } from "./add-people";
import { homeAddress } from "./profiles";
import type { Seeding } from "./seeding";

/** Those who signed up and have not become anything more. */
export function seedUsers(seeding: Seeding): void {
  const { chance, calendar, identities, size } = seeding;
  for (const [index, day] of calendar.spread(size.users).entries()) {
    const person =
      index === 0
        ? { ...identities.next(identities.newFamily("en")), email: emailOfRole("user") }
        : identities.next();
    const at = calendar.past(day);
    addPerson(seeding, person, at, { gender: person.gender, ...homeAddress(chance) });
    addLogin(seeding, person, { role: "user", at });
  }
}
