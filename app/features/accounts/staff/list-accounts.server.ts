import { z } from "zod";
import { choice, optional } from "~/lib/fields";
import { pageFields, sliceFields, sliceOfPage } from "~/lib/paging";
import { type Permission, type Role, roles, staffRoles } from "~/lib/permissions";
import { sortField } from "~/lib/sorting";
import { type OutputOf, query } from "~/platform/operation";
import { findAccounts } from "./account-rows.server";
import { accountStatuses, instructorRoles } from "./labels";

/** A list of the accounts that have any of the roles `among`, or of all. */
function accountList(name: string, subject: string, access: Permission, among?: readonly Role[]) {
  return query({
    name,
    summary: `${subject}, searched by name, phone or email`,
    access,
    input: z.object({
      ...pageFields,
      role: optional(choice(among ?? roles)),
      status: optional(choice(accountStatuses)),
      sort: sortField(["name", "joined"], "-joined"),
    }),
    async run({ page, role, ...criteria }, { db }) {
      const wanted = { ...criteria, roles: role ? [role] : among };
      const found = await findAccounts(db, wanted, sliceOfPage(page));
      const rows = found.rows.map((row) => {
        const { id, name, email, phone, city, subjects, roles, status, createdAt } = row;
        const hasTwoStep = row.twoFactorEnabled;
        return { id, name, email, phone, city, subjects, roles, status, hasTwoStep, createdAt };
      });
      return { ...found, rows };
    },
  });
}

export const listUsers = accountList("list-users", "Every account", "users:manage");
export const listStudents = accountList("list-students", "Students", "students:read", ["student"]);
export const listStaff = accountList("list-staff", "Staff", "users:manage", staffRoles);
export const listInstructors = accountList(
  "list-instructors",
  "Teachers and interns",
  "users:manage",
  instructorRoles,
);

export type AccountList = OutputOf<typeof listUsers>;

export const listUserProfiles = query({
  name: "list-user-profiles",
  summary: "Every account with its whole profile, the oldest first",
  access: "users:manage",
  input: z.object(sliceFields),
  run: (slice, { db }) => findAccounts(db, {}, slice),
});

export const listStudentProfiles = query({
  name: "list-student-profiles",
  summary: "Every student with their whole profile, the oldest first",
  access: "students:read",
  input: z.object(sliceFields),
  run: (slice, { db }) => findAccounts(db, { roles: ["student"] }, slice),
});
