import { addConsent, addLogin, addPerson, emailOfRole, type Person } from "./add-people";
import { birthday, degrees, homeAddress } from "./profiles";
import type { Seeding } from "./seeding";

function newHome({ chance, identities }: Seeding, { family }: Person) {
  const { name: guardianName, phone: guardianPhone } = identities.next(family);
  return { guardian: { guardianName, guardianPhone }, address: homeAddress(chance) };
}

interface NewStudent {
  at: Date;
  /** When the site first heard of them, if that was earlier. */
  knownSince?: Date;
  /** That of the elder sibling whose phone they share. */
  home?: ReturnType<typeof newHome>;
}

/** Adds the person too. */
export function addStudent(seeding: Seeding, person: Person, student: NewStudent) {
  const { chance } = seeding;
  const { at, knownSince = at, home = newHome(seeding, person) } = student;
  const sharesPhone = student.home !== undefined;
  const isMinor = chance.happens(sharesPhone ? 0.7 : 0.1);
  addPerson(seeding, person, knownSince, {
    gender: person.gender,
    whatsapp: chance.happens(0.7) ? person.phone : null,
    // An adult was one all year, so that no guardian's consent is missing.
    dob: isMinor ? birthday(seeding, 15, 17) : birthday(seeding, 19, 32),
    education: chance.pick(isMinor ? ["Class 10", "Class 11", "Class 12"] : degrees),
    schoolName: isMinor ? "Sample Public School" : "Sample College",
    ...home.address,
    ...(isMinor && home.guardian),
  });
  addLogin(seeding, person, { role: "student", at, designation: "student", sharesPhone });
  if (isMinor) addConsent(seeding, person.id, "guardian", at);
  else if (chance.happens(0.55)) addConsent(seeding, person.id, "marketing", at);
  return home;
}

/** Those who signed up without ever having been a lead. */
export async function seedStudents(seeding: Seeding, count: number): Promise<void> {
  const { chance, calendar, identities, rows } = seeding;
  let elder: { person: Person; home: NewStudent["home"] } | undefined;

  for (const [index, day] of calendar.spread(count).entries()) {
    const at = calendar.past(day, chance.between(7 * 60, 23 * 60));
    if (elder && chance.happens(0.06)) {
      const { family, phone } = elder.person;
      addStudent(seeding, { ...identities.next(family), phone }, { at, home: elder.home });
      elder = undefined;
      continue;
    }
    const person: Person = identities.next(index === 0 ? identities.newFamily("en") : undefined);
    if (index === 0) person.email = emailOfRole("student");
    else if (chance.happens(0.12)) person.email = null;
    elder = { person, home: addStudent(seeding, person, { at }) };
    await rows.writeIfFull();
  }
}
