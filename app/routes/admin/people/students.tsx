import { UserPlus } from "lucide-react";
import { Link } from "react-router";
import { AccountsTable } from "~/features/accounts/staff/components/accounts-table";
import { listStudents } from "~/features/accounts/staff/list-accounts.server";
import { can } from "~/lib/permissions";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { ExportButton } from "../export-button";
import { useStaffMember } from "../use-staff-member";
import type { Route } from "./+types/students";

export const loader = (args: Route.LoaderArgs) => load(args, listStudents);

export default function Students({ loaderData: students }: Route.ComponentProps) {
  const mayAdd = can(useStaffMember(), "students:manage");
  return (
    <>
      <AreaHeading title="Students" lead="Those who signed up, and those whom staff added.">
        {mayAdd && (
          <Link to="new" className="button">
            <UserPlus size={18} /> Add a student
          </Link>
        )}
        <ExportButton kind="students" />
      </AreaHeading>
      <AccountsTable
        caption="Students"
        accounts={students}
        extra={{ header: "City", cell: ({ city }) => city }}
        empty={
          <EmptyState title="No students yet" icon="lucide:graduation-cap">
            They appear here when they register. Adding one takes only a name and a phone.
          </EmptyState>
        }
      />
    </>
  );
}
