import type { Tables } from "~/db/tables";
import { addDays } from "~/lib/days";
import { addLogin, addPerson, emailOfRole, type Person } from "./add-people";
import { internProfile, teacherProfile } from "./profiles";
import type { Staff } from "./seed-staff";
import type { Seeding } from "./seeding";

type Request = Pick<Tables["roleRequests"], "role" | "status"> & { day: string };

const profiles = { teacher: teacherProfile, intern: internProfile };

/** Teachers and interns, each through a request for the role, and those who wait or were declined. */
export async function seedRoleRequests(seeding: Seeding, { admin }: Staff): Promise<void> {
  const { db, rows, chance, calendar, identities, size, deeds } = seeding;
  let lastId = 0;

  function ask(person: Person, { role, status, day }: Request) {
    const id = ++lastId;
    const at = calendar.past(day);
    addPerson(seeding, person, at, profiles[role](seeding));
    const held = status === "approved" ? role : "user";
    const { userId, personId } = addLogin(seeding, person, { role: held, at, designation: role });
    const request = { id, userId, role, status, createdAt: at };
    if (status === "pending") return rows.add("roleRequests", request);

    const decidedAt = calendar.past(addDays(day, 1));
    rows.add("roleRequests", { ...request, decidedBy: admin.userId, decidedAt });
    const details = { id, personId, decision: status };
    deeds.push({ by: admin, at: decidedAt, operation: "decide-role-request", details });
  }

  const tutors = await db.selectFrom("tutors").select(["id", "name"]).orderBy("id").execute();
  for (const [index, { id, name }] of tutors.entries()) {
    const email = index === 0 ? emailOfRole("teacher") : `teacher${index + 1}@example.com`;
    const person = { ...identities.next(), name: name.en, email, locale: "en" as const };
    ask(person, { role: "teacher", status: "approved", day: calendar.daysAgo(365) });
    await rows.write();
    await db.updateTable("tutors").set({ personId: person.id }).where("id", "=", id).execute();
  }

  const someTimeAgo = () => calendar.daysAgo(chance.between(10, 360));
  for (let index = 0; index < size.interns; index++) {
    const person = identities.next();
    const tried = index === 0 && { email: emailOfRole("intern"), locale: "en" as const };
    ask({ ...person, ...tried }, { role: "intern", status: "approved", day: someTimeAgo() });
    if (index % 4 === 0) {
      const role = chance.pick(["teacher", "intern"] as const);
      ask(identities.next(), { role, status: "declined", day: someTimeAgo() });
    }
  }
  for (const [days, role] of (
    ["intern", "teacher", "intern", "teacher", "intern"] as const
  ).entries()) {
    ask(identities.next(), { role, status: "pending", day: calendar.daysAgo(days) });
  }
}
