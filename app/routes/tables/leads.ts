import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const admin: RouteConfigEntry[] = [
  route("leads", "routes/admin/leads.tsx"),
  route("leads/:id", "routes/admin/lead.tsx"),
];

export const files: RouteConfigEntry[] = [];
