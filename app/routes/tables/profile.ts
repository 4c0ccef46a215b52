import { layout, type RouteConfigEntry } from "@react-router/dev/routes";
import { account } from "./accounts";

export const site: RouteConfigEntry[] = [layout("routes/account/shell.tsx", [...account])];

export const admin: RouteConfigEntry[] = [];

export const files: RouteConfigEntry[] = [];
