import type { ReactNode } from "react";
import { designationLabels } from "~/features/accounts/designations";
import type { ProfileHeader } from "~/features/profile/get-profile-header.server";
import { coverUrl } from "~/lib/covers";
import type { Role } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";
import { Avatar } from "~/ui/avatar";
import { Badge } from "~/ui/badge";
import { AccountMenu } from "./account-menu";

const roleLabels: Record<Role, () => string> = {
  ...designationLabels,
  counsellor: m.shell_role_counsellor,
  accountant: m.shell_role_accountant,
  admin: m.shell_role_admin,
  owner: m.shell_role_owner,
};

const kolam = { backgroundImage: `url(${coverUrl({ tint: "night", seed: 5 })})` };

interface AccountFrameProps {
  /** From `getProfileHeader`. */
  profile: ProfileHeader;
  children: ReactNode;
}

/** The profile header and side menu around a person's own pages. It checks no access. */
export function AccountFrame({ profile, children }: AccountFrameProps) {
  const { name, roles, photo } = profile;
  // Everyone is a user, so it is worth saying only of those who are nothing else.
  const shown = roles.length > 1 ? roles.filter((role) => role !== "user") : roles;
  return (
    <div className="page grid grid-cols-1 items-start gap-x-8 gap-y-4 py-4 text-small sm:py-8 lg:grid-cols-[15.5rem_minmax(0,1fr)] lg:gap-y-8">
      <div className="card col-span-full flex overflow-hidden">
        <div className="flex min-w-0 flex-1 items-center gap-4 p-4 sm:gap-5 sm:p-5">
          <Avatar
            name={name}
            picture={photo}
            className="size-14 text-title sm:size-20 sm:text-heading"
          />
          <div className="min-w-0">
            <p className="text-title font-bold">{name}</p>
            <ul aria-label={m.shell_roles()} className="mt-1 flex flex-wrap gap-1.5">
              {shown.map((role) => (
                <li key={role}>
                  <Badge>{roleLabels[role]()}</Badge>
                </li>
              ))}
            </ul>
          </div>
        </div>
        <div className="w-15 flex-none bg-deep sm:w-1/3" style={kolam} />
      </div>
      <AccountMenu />
      <div className="max-lg:mt-2">{children}</div>
    </div>
  );
}
