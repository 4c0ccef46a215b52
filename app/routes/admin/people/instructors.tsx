import { Link } from "react-router";
import { AccountsTable } from "~/features/accounts/staff/components/accounts-table";
import { instructorRoles } from "~/features/accounts/staff/labels";
import { listInstructors } from "~/features/accounts/staff/list-accounts.server";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { ExportButton } from "../export-button";
import type { Route } from "./+types/instructors";

export const loader = (args: Route.LoaderArgs) => load(args, listInstructors);

export default function Instructors({ loaderData: instructors }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading title="Instructors" lead="Teachers and interns whom staff have approved.">
        <ExportButton kind="instructors" />
      </AreaHeading>
      <AccountsTable
        caption="Instructors"
        accounts={instructors}
        roles={instructorRoles}
        extra={{ header: "Subjects", cell: ({ subjects }) => subjects }}
        empty={
          <EmptyState title="No instructors yet" icon="lucide:presentation">
            Approve one of the{" "}
            <Link to="requests" className="link">
              requests
            </Link>
            , or give a user the role of teacher.
          </EmptyState>
        }
      />
    </>
  );
}
