import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const admin: RouteConfigEntry[] = [
  route("content", "routes/admin/content/index.tsx"),
  route("content/:kind", "routes/admin/content/list.tsx"),
  route("content/:kind/:id", "routes/admin/content/edit.tsx"),
  route("content/:kind/:id/preview", "routes/admin/content/preview.tsx"),
];

export const files: RouteConfigEntry[] = [];
