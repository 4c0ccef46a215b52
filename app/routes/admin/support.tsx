import { Link, useSearchParams } from "react-router";
import { StatusBadge, statusLabels } from "~/features/support/components/status-badge";
import { requestPath } from "~/features/support/paths";
import { listSupportRequests } from "~/features/support/staff-requests.server";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { optionsOf } from "~/ui/form/choice-fields";
import { Instant } from "~/ui/instant";
import { DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import type { Route } from "./+types/support";
import { ExportButton } from "./export-button";

export const loader = (args: Route.LoaderArgs) => load(args, listSupportRequests);

const noMatch = <EmptyState title="No request matches">Try part of a name or subject.</EmptyState>;

const noneYet = (
  <EmptyState title="No support requests yet" icon="lucide:inbox">
    Anyone who is logged in can send one, under Help and support in their account.
  </EmptyState>
);

export default function SupportRequests({ loaderData: requests }: Route.ComponentProps) {
  const [parameters] = useSearchParams();
  const status = { name: "status", label: "Status", options: optionsOf(statusLabels) };
  return (
    <>
      <AreaHeading title="Support requests">
        <ExportButton kind="support-requests" />
      </AreaHeading>
      <TableSearch label="Name or subject" filters={[status]} />
      <DataTable
        caption="Support requests"
        data={requests}
        usualSort="-updated"
        empty={parameters.get("q") || parameters.get("status") ? noMatch : noneYet}
        columns={[
          {
            header: "Subject",
            cell: ({ id, subject }) => (
              <Link to={requestPath(id)} className="link">
                {subject}
              </Link>
            ),
          },
          { header: "From", cell: ({ name }) => name },
          {
            header: "Written",
            sort: "-updated",
            cell: ({ updatedAt }) => <Instant value={updatedAt} as="dateTime" />,
          },
          { header: "Status", cell: ({ status }) => <StatusBadge status={status} /> },
        ]}
      />
    </>
  );
}
