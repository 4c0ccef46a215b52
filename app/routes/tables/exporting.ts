import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const admin: RouteConfigEntry[] = [];

export const files: RouteConfigEntry[] = [route("files/export", "routes/files/export.ts")];
