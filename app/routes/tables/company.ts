import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const cached: RouteConfigEntry[] = [
  route("about", "routes/public/about.tsx"),
  route("founder", "routes/public/founder.tsx"),
  route("teammember", "routes/public/team.tsx"),
  route("offering", "routes/public/offering.tsx"),
  route("certificate", "routes/public/certifications.tsx"),
  route("celebration", "routes/public/celebration.tsx"),
  route("activities", "routes/public/activities.tsx"),
  route("adventure", "routes/public/adventure.tsx"),
  route("KalkiNgo", "routes/public/community.tsx"),
];

export const files: RouteConfigEntry[] = [];
