import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const admin: RouteConfigEntry[] = [
  route("search", "routes/admin/search.tsx"),
  route("go-live", "routes/admin/go-live.tsx"),
  route("notices", "routes/admin/notices.tsx"),
  route("support", "routes/admin/support.tsx"),
  route("support/:id", "routes/admin/support-request.tsx"),
];

export const files: RouteConfigEntry[] = [route("office-theme", "routes/admin/set-theme.ts")];
