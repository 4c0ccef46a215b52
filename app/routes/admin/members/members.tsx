import { Link } from "react-router";
import { StatusBadge, statusLooks } from "~/features/members/components/application-status";
import { listMemberApplications } from "~/features/members/list-member-applications.server";
import { formatPhone } from "~/lib/phone";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { Instant } from "~/ui/instant";
import { DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import { useIsNarrowed } from "~/ui/table/use-is-narrowed";
import { ExportButton } from "../export-button";
import type { Route } from "./+types/members";

export const loader = (args: Route.LoaderArgs) => load(args, listMemberApplications);

const statusFilter = {
  name: "status",
  label: "Status",
  options: Object.entries(statusLooks).map(([value, { label }]) => ({ value, label })),
};

const noMatch = (
  <EmptyState title="No application matches">Try part of a name, phone or email.</EmptyState>
);

const noneYet = (
  <EmptyState title="No applications yet" icon="lucide:inbox">
    They appear here as soon as someone sends the{" "}
    <Link to="/becamemember" className="link">
      Become a Member
    </Link>{" "}
    form.
  </EmptyState>
);

export default function Members({ loaderData: applications }: Route.ComponentProps) {
  const isNarrowed = useIsNarrowed([statusFilter]);
  return (
    <>
      <AreaHeading title="Member applications" lead="Those that wait for a decision come first.">
        <ExportButton kind="member-applications" />
      </AreaHeading>
      <TableSearch label="Name, phone or email" filters={[statusFilter]} />
      <DataTable
        caption="Member applications"
        data={applications}
        usualSort="-status"
        empty={isNarrowed ? noMatch : noneYet}
        columns={[
          {
            header: "Who",
            sort: "name",
            cell: ({ id, name, email }) => (
              <>
                <Link to={`/adminpannel/members/${id}`} className="link">
                  {name}
                </Link>
                <span className="block text-caption font-normal text-quiet">{email}</span>
              </>
            ),
          },
          { header: "Phone", cell: ({ phone }) => formatPhone(phone) },
          { header: "Designation", cell: ({ designation }) => designation },
          {
            header: "Applied",
            sort: "-applied",
            cell: ({ createdAt }) => <Instant value={createdAt} />,
          },
          {
            header: "Status",
            sort: "-status",
            cell: ({ status }) => <StatusBadge status={status} />,
          },
        ]}
      />
    </>
  );
}
