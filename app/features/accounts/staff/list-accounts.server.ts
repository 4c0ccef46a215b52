import { z } from "zod";
import { choice, optional } from "~/lib/fields";
import { pageFields, sliceFields, sliceOfPage } from "~/lib/paging";
import { type Permission, type Role, roles, staffRoles } from "~/lib/permissions";
import { sortField } from "~/lib/sorting";
import { type OutputOf, query } from "~/platform/operation";
import { findAccounts } from "./account-rows.server";
import { accountStatuses, instructorRoles } from "./labels";

/** Each list has the accounts with any of the roles `among`, or all. */
export const accountGroups = {
  users: { access: "users:manage", among: undefined },
  students: { access: "students:read", among: ["student"] },
  instructors: { access: "users:manage", among: instructorRoles },
  staff: { access: "users:manage", among: staffRoles },
} satisfies Record<string, { access: Permission; among?: readonly Role[] }>;

export const accountCriteria = (among: readonly Role[] = roles) =>
  z.object({
    q: pageFields.q,
    role: optional(choice(among)),
    status: optional(choice(accountStatuses)),
    sort: sortField(["name", "joined"], "-joined"),
  });

function accountList(group: keyof typeof accountGroups, subject: string) {
  const { access, among } = accountGroups[group];
  return query({
    name: `list-${group}`,
    summary: `${subject}, searched by name, phone or email`,
    access,
    input: accountCriteria(among).extend({ page: pageFields.page }),
    async run({ page, ...criteria }, { db }) {
      const found = await findAccounts(db, { ...criteria, among }, sliceOfPage(page));
      const rows = found.rows.map((row) => {
        const { id, name, email, phone, city, subjects, roles, status, createdAt } = row;
        const hasTwoStep = row.twoFactorEnabled;
        return { id, name, email, phone, city, subjects, roles, status, hasTwoStep, createdAt };
      });
      return { ...found, rows };
    },
  });
}

export const listUsers = accountList("users", "Every account");
export const listStudents = accountList("students", "Students");
export const listStaff = accountList("staff", "Staff");
export const listInstructors = accountList("instructors", "Teachers and interns");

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
  run: (slice, { db }) => findAccounts(db, { role: "student" }, slice),
});
