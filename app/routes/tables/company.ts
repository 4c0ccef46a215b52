import type { RouteConfigEntry } from "@react-router/dev/routes";

export const cached: RouteConfigEntry[] = [];

export const files: RouteConfigEntry[] = [];
