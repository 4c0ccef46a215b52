import { Outlet } from "react-router";
import { getProfileHeader } from "~/features/profile/get-profile-header.server";
import { load } from "~/platform/pages";
import type { Route } from "./+types/shell";
import { AccountFrame } from "./account-frame";

export const loader = (args: Route.LoaderArgs) => load(args, getProfileHeader);

export default function AccountShell({ loaderData: profile }: Route.ComponentProps) {
  return (
    <AccountFrame profile={profile}>
      <Outlet />
    </AccountFrame>
  );
}
