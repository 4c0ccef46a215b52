import type { RouteConfigEntry } from "@react-router/dev/routes";

export const admin: RouteConfigEntry[] = [];

export const files: RouteConfigEntry[] = [];
