import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const admin: RouteConfigEntry[] = [
  ...["users", "students", "instructors", "staff"].flatMap((list) => [
    route(list, `routes/admin/people/${list}.tsx`),
    route(`${list}/:personId`, "routes/admin/people/account.tsx", { id: `${list}-account` }),
    route(`${list}/:personId/edit`, "routes/admin/people/edit-account.tsx", { id: `${list}-edit` }),
  ]),
  route("students/new", "routes/admin/people/new-student.tsx"),
  route("instructors/requests", "routes/admin/people/role-requests.tsx"),
  route("staff/invite", "routes/admin/people/invite-staff.tsx"),
  route("api-keys", "routes/admin/authentication/api-keys.tsx"),
  route("audit", "routes/admin/authentication/audit-log.tsx"),
  route("security", "routes/admin/authentication/security.tsx"),
];

export const files: RouteConfigEntry[] = [];
