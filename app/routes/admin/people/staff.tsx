import { UserPlus } from "lucide-react";
import { Link } from "react-router";
import { AccountsTable } from "~/features/accounts/staff/components/accounts-table";
import { listStaff } from "~/features/accounts/staff/list-accounts.server";
import { staffRoles } from "~/lib/permissions";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ExportButton } from "../export-button";
import type { Route } from "./+types/staff";

export const loader = (args: Route.LoaderArgs) => load(args, listStaff);

export default function Staff({ loaderData: staff }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading title="Staff" lead="Everyone who can open the back office.">
        <Link to="invite" className="button">
          <UserPlus size={18} /> Invite staff
        </Link>
        <ExportButton kind="staff" />
      </AreaHeading>
      <AccountsTable
        caption="Staff"
        accounts={staff}
        roles={staffRoles}
        extra={{ header: "Two-step", cell: ({ hasTwoStep }) => (hasTwoStep ? "On" : "Off") }}
      />
    </>
  );
}
