import type { Role } from "~/lib/permissions";

export const roleLabels = {
  user: { label: "User", hint: "An account with no further rights" },
  student: { label: "Student", hint: "The student area" },
  intern: { label: "Intern", hint: "The student area, as an intern" },
  teacher: { label: "Teacher", hint: "The teacher area" },
  counsellor: { label: "Counsellor", hint: "Leads, admissions and taking fees" },
  accountant: { label: "Accountant", hint: "Money and its reports" },
  admin: { label: "Admin", hint: "Everything but owners and security settings" },
  owner: { label: "Owner", hint: "Everything" },
} satisfies Record<Role, object>;

export const roleOptions = (roles: readonly Role[]) =>
  roles.map((value) => ({ value, ...roleLabels[value] }));

export const instructorRoles = ["teacher", "intern"] as const;

export const accountStatuses = ["active", "invited", "suspended"] as const;
export type AccountStatus = (typeof accountStatuses)[number];

export const statusLabels = {
  active: { label: "Active", tone: "success" },
  invited: { label: "Invited", tone: "warning" },
  suspended: { label: "Suspended", tone: "danger" },
} as const satisfies Record<AccountStatus, object>;
