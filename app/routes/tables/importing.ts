import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const admin: RouteConfigEntry[] = [
  route("import", "routes/admin/import/imports.tsx"),
  route("import/:id", "routes/admin/import/import.tsx"),
];

export const files: RouteConfigEntry[] = [];
