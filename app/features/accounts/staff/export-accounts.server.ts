import { exportKind } from "~/platform/tables/export-kind";
import type { Columns } from "~/platform/tables/write-csv";
import { type AccountRow, orderedAccounts, readAccounts } from "./account-rows.server";
import { accountCriteria, accountGroups } from "./list-accounts.server";

const contact: Columns<AccountRow> = {
  name: (account) => account.name,
  phone: (account) => account.phone,
  email: (account) => account.email,
};

const roles: Columns<AccountRow> = { roles: (account) => account.roles.join(", ") };

function accountExport(name: keyof typeof accountGroups, particular: Columns<AccountRow>) {
  const { access, among } = accountGroups[name];
  return exportKind({
    name,
    access,
    criteria: accountCriteria(among),
    find: (criteria, { db }) => orderedAccounts(db, { ...criteria, among }),
    read: (ids, { db }) => readAccounts(db, ids),
    columns: {
      ...contact,
      ...particular,
      status: (account) => account.status,
      created_at: (account) => account.createdAt,
    },
  });
}

export const accountExports = [
  accountExport("students", {
    whatsapp: (student) => student.whatsapp,
    dob: (student) => student.dob,
    gender: (student) => student.gender,
    address: (student) => student.address,
    city: (student) => student.city,
    state: (student) => student.state,
    pincode: (student) => student.pincode,
    guardian_name: (student) => student.guardianName,
    guardian_phone: (student) => student.guardianPhone,
    guardian_email: (student) => student.guardianEmail,
    education: (student) => student.education,
    school_name: (student) => student.schoolName,
    ending_date: (student) => student.endingDate,
    language: (student) => student.locale,
  }),
  accountExport("users", { ...roles, city: (user) => user.city }),
  accountExport("instructors", {
    ...roles,
    subjects: (instructor) => instructor.subjects,
    job_title: (instructor) => instructor.jobTitle,
    years_of_experience: (instructor) => instructor.experience,
    city: (instructor) => instructor.city,
  }),
  accountExport("staff", { ...roles, two_step: (member) => member.twoFactorEnabled }),
];
