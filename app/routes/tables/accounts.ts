import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const site: RouteConfigEntry[] = [
  route("login", "routes/account/login.tsx"),
  route("logout", "routes/account/logout.tsx"),
];

export const account: RouteConfigEntry[] = [];

export const files: RouteConfigEntry[] = [];
