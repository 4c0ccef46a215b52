import { AccountsTable } from "~/features/accounts/staff/components/accounts-table";
import { listUsers } from "~/features/accounts/staff/list-accounts.server";
import { roles } from "~/lib/permissions";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ExportButton } from "../export-button";
import type { Route } from "./+types/users";

export const loader = (args: Route.LoaderArgs) => load(args, listUsers);

export default function Users({ loaderData: users }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading title="Users" lead="Everyone who has an account.">
        <ExportButton kind="users" />
      </AreaHeading>
      <AccountsTable caption="Users" accounts={users} roles={roles} />
    </>
  );
}
