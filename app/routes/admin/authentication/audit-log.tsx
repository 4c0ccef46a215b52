import { Link, useSearchParams } from "react-router";
import { describeAction, describeDetails } from "~/features/audit/describe-entry";
import { type AuditEntry, listAuditLog } from "~/features/audit/list-audit-log.server";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { Instant } from "~/ui/instant";
import { DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import { useIsNarrowed } from "~/ui/table/use-is-narrowed";
import { ExportButton } from "../export-button";
import type { Route } from "./+types/audit-log";

export const loader = (args: Route.LoaderArgs) => load(args, listAuditLog);

export default function AuditLog({ loaderData: entries }: Route.ComponentProps) {
  const [parameters] = useSearchParams();
  const personId = parameters.get("personId");
  const actions = entries.actions.map((value) => ({ value, label: describeAction(value) }));
  const filters = [
    { name: "action", label: "Action", options: actions },
    { name: "from", label: "From" },
    { name: "to", label: "To" },
  ];
  const isNarrowed = useIsNarrowed(filters);
  return (
    <>
      <AreaHeading
        title="Audit log"
        lead={
          personId
            ? "What this account did, and what staff did to it."
            : "Every change that staff made, and every private document that they opened."
        }
        back={personId ? { to: `/adminpannel/users/${personId}`, label: "Account" } : undefined}
      >
        <ExportButton kind="audit-log" />
      </AreaHeading>
      <TableSearch label="Name, action or IP address" filters={filters} />
      <DataTable
        caption="Audit log"
        data={entries}
        usualSort="-when"
        empty={
          isNarrowed ? (
            <EmptyState title="No entry matches">
              Try a name, a word such as suspend, or other days.
            </EmptyState>
          ) : (
            <EmptyState title="Nothing noted yet" icon="lucide:scroll-text" />
          )
        }
        columns={[
          { header: "Action", sort: "action", cell: ({ operation }) => describeAction(operation) },
          { header: "On", cell: subjectOf },
          {
            header: "By",
            cell: ({ name, apiKeyId, apiKeyName }) => (
              <div>
                {name}
                {apiKeyId && (
                  <p className="text-caption text-quiet">API key {apiKeyName ?? apiKeyId}</p>
                )}
              </div>
            ),
          },
          {
            header: "When",
            sort: "-when",
            cell: ({ createdAt }) => <Instant value={createdAt} as="dateTime" />,
          },
          { header: "IP address", cell: ({ address }) => address },
        ]}
      />
    </>
  );
}

function subjectOf({ subjectAccount, subjectName, details }: AuditEntry) {
  const others = describeDetails(details);
  if (!subjectName && !others) return null;
  return (
    <div className="max-w-sm">
      {subjectAccount ? (
        <Link to={`/adminpannel/users/${subjectAccount}`} className="link">
          {subjectName}
        </Link>
      ) : (
        subjectName
      )}
      <p className="text-caption text-quiet">{others}</p>
    </div>
  );
}
