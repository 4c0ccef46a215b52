import { can, type Role } from "~/lib/permissions";
import type { Designation } from "./designations";

/** Interns learn beside students. */
const areas = { teacher: "/teacher", student: "/student", intern: "/student" } as const;

/** The area that the designation names if the person has that role, and else their foremost one. */
export function areaOf(roles: readonly Role[], designation: Designation = "user"): string {
  if (designation !== "user" && roles.includes(designation)) return areas[designation];
  if (can({ roles }, "office:enter")) return "/adminpannel";
  return Object.entries(areas).find(([role]) => roles.includes(role as Role))?.[1] ?? "/account";
}
