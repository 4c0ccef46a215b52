export const roles = [
  "user",
  "student",
  "intern",
  "teacher",
  "counsellor",
  "accountant",
  "admin",
  "owner",
] as const;
export type Role = (typeof roles)[number];

/** Who may do what. Every operation that is not open to all names one of these. */
const permissionTable = {
  "office:enter": ["counsellor", "accountant", "admin", "owner"],
  "leads:read": ["counsellor", "admin", "owner"],
  "leads:work": ["counsellor", "admin", "owner"],
  "leads:manage": ["admin", "owner"],
  "students:read": ["counsellor", "accountant", "admin", "owner"],
  "students:manage": ["counsellor", "admin", "owner"],
  "users:manage": ["admin", "owner"],
  "members:review": ["admin", "owner"],
  "content:edit": ["admin", "owner"],
  "support:answer": ["counsellor", "accountant", "admin", "owner"],
  "notices:manage": ["admin", "owner"],
  "outbox:manage": ["admin", "owner"],
  "records:import": ["admin", "owner"],
  "tables:export": ["admin", "owner"],
  "audit:read": ["admin", "owner"],
  "api-keys:manage": ["admin", "owner"],
  "security:manage": ["owner"],
  "site:launch": ["owner"],
} satisfies Record<string, Role[]>;

export type Permission = keyof typeof permissionTable;

export const permissions = Object.keys(permissionTable) as Permission[];

export function isPermission(name: string): name is Permission {
  return Object.hasOwn(permissionTable, name);
}

export function rolesWith(permission: Permission): readonly Role[] {
  return permissionTable[permission];
}

interface Holder {
  roles: readonly Role[];
  apiKeyId?: number;
}

export function can(holder: Holder, permission: Permission): boolean {
  // Or a leaked key could leave others behind when it is revoked.
  if (holder.apiKeyId && permission === "api-keys:manage") return false;
  return rolesWith(permission).some((role) => holder.roles.includes(role));
}

export const staffRoles = rolesWith("office:enter");

/** The owner's own rights are never lent to a program. */
export const keyRoles = staffRoles.filter((role) => role !== "owner");

/** The roles that each role may give, and whose holders' accounts it may act on. */
const reachTable: Partial<Record<Role, readonly Role[]>> = {
  counsellor: ["user", "student"],
  admin: ["user", "student", "intern", "teacher", "counsellor", "accountant", "admin"],
  owner: roles,
};

/** A key reaches no staff, so it cannot turn itself into a login or touch its maker's. */
export function reaches(holder: Holder, wanted: readonly Role[]): boolean {
  return wanted.every(
    (role) =>
      !(holder.apiKeyId && staffRoles.includes(role)) &&
      holder.roles.some((own) => reachTable[own]?.includes(role)),
  );
}
