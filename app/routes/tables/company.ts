import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const cached: RouteConfigEntry[] = [
  route("teammember", "routes/public/team.tsx"),
  route("certificate", "routes/public/certifications.tsx"),
  route("celebration", "routes/public/celebration.tsx"),
  route("activities", "routes/public/activities.tsx"),
  route("adventure", "routes/public/adventure.tsx"),
];

export const files: RouteConfigEntry[] = [];
