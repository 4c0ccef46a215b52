import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Db } from "~/db/connection";
import { continueIds, countRows } from "~/db/queries";
import { hashPassword } from "~/features/accounts/auth.server";
import { markContentChanged } from "~/platform/content-version";
import { command } from "~/platform/operation";
import { defineSettings } from "~/platform/settings";
import { seedLeads } from "./leads/seed-leads";
import { seedAuditLog } from "./seed-audit-log";
import { seedCourses } from "./seed-courses";
import { seedMemberApplications } from "./seed-member-applications";
import { seedNotices } from "./seed-notices";
import { seedReviews } from "./seed-reviews";
import { seedRoleRequests } from "./seed-role-requests";
import { seedStaff } from "./seed-staff";
import { seedStudents } from "./seed-students";
import { seedSupportRequests } from "./seed-support-requests";
import { seedUsers } from "./seed-users";
import { startSeeding } from "./seeding";
import { type SizeName, sizes } from "./sizes";

const sizeName = z.enum(Object.keys(sizes) as SizeName[]);
const seeded = defineSettings("seeded", z.object({ size: sizeName.optional() }));

/** Their rows are given ids here, so that others can refer to them before they are written. */
const numberedHere = [
  "people",
  "leads",
  "roleRequests",
  "memberApplications",
  "supportRequests",
  "notices",
] as const;

export const seededSize = async (db: Db) => (await seeded.read(db)).size;

async function requireUnused(db: Db): Promise<void> {
  const advice = "Nothing was changed. Seed an empty DATA_DIR (and database) instead.";
  const size = await seededSize(db);
  if (size) throw new Error(`This site is seeded already, at the ${size} size. ${advice}`);
  // Whatever else is real needs one of these first.
  const signsOfUse = [
    await countRows(db.selectFrom("people")),
    await countRows(db.selectFrom("memberApplications")),
    await countRows(db.selectFrom("imports")),
  ];
  if (signsOfUse.some(Boolean)) throw new Error(`This site has real records. ${advice}`);
}

export const seedSite = command({
  name: "seed-site",
  summary: "Fill an unused site with a made-up year of activity, up to today",
  access: "internal",
  input: z.object({ size: sizeName }),
  // Every login gets this hash, of a password that nobody is told.
  prepare: () => hashPassword(randomUUID()),
  async run({ size }, context, passwordHash) {
    const { db } = context;
    await requireUnused(db);
    const seeding = await startSeeding(context, size, passwordHash);

    await seedCourses(seeding);
    const staff = seedStaff(seeding);
    await seedRoleRequests(seeding, staff);
    const admitted = await seedLeads(seeding, staff);
    await seedStudents(seeding, seeding.size.students - admitted);
    seedUsers(seeding);
    seedMemberApplications(seeding, staff);
    await seedReviews(seeding);
    await seedSupportRequests(seeding, staff);
    seedNotices(seeding, staff);
    await seedAuditLog(seeding);

    await seeding.rows.write();
    for (const table of numberedHere) await continueIds(db, table);
    await seeded.write(db, { size });
    await markContentChanged(db);
  },
});
