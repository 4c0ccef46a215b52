import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const admin: RouteConfigEntry[] = [
  route("leads", "routes/admin/leads.tsx"),
  route("leads/new", "routes/admin/lead-new.tsx"),
  route("leads/report", "routes/admin/leads-report.tsx"),
  route("leads/:id", "routes/admin/lead.tsx"),
  route("leads/:id/edit", "routes/admin/lead-edit.tsx"),
  route("leads/:id/merge", "routes/admin/lead-merge.tsx"),
  route("leads/:id/split", "routes/admin/lead-split.tsx"),
  route("leads/:id/data", "routes/admin/lead-data.tsx"),
  route("follow-ups", "routes/admin/leads-follow-ups.tsx"),
];

export const files: RouteConfigEntry[] = [
  route("files/lead-data/:id", "routes/files/lead-data.ts"),
];
