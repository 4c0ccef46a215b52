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
  "outbox:manage": ["admin", "owner"],
  "audit:read": ["admin", "owner"],
  "api-keys:manage": ["admin", "owner"],
  "security:manage": ["owner"],
} satisfies Record<string, Role[]>;

export type Permission = keyof typeof permissionTable;

export function isPermission(name: string): name is Permission {
  return Object.hasOwn(permissionTable, name);
}

export function rolesWith(permission: Permission): readonly Role[] {
  return permissionTable[permission];
}

export function can(holder: { roles: readonly Role[] }, permission: Permission): boolean {
  return rolesWith(permission).some((role) => holder.roles.includes(role));
}
