import { layout, type RouteConfigEntry, route } from "@react-router/dev/routes";
import { account } from "./accounts";

export const site: RouteConfigEntry[] = [
  route("becamemember", "routes/public/become-member.tsx"),
  layout("routes/account/shell.tsx", [
    route("account", "routes/account/overview.tsx"),
    route("account/profile", "routes/account/profile.tsx"),
    route("account/data", "routes/account/my-data.tsx"),
    route("account/delete", "routes/account/delete-profile.tsx"),
    ...account,
  ]),
];

export const admin: RouteConfigEntry[] = [
  route("members", "routes/admin/members.tsx"),
  route("members/:id", "routes/admin/member.tsx"),
];

export const files: RouteConfigEntry[] = [
  route("pictures/:name", "routes/files/picture.ts"),
  route("files/download", "routes/files/download.ts"),
  route("account/data/download", "routes/files/my-data.ts"),
];
