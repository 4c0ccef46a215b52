import { Link, useSearchParams } from "react-router";
import { type AuditEntry, listAuditLog } from "~/features/audit/list-audit-log.server";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { Instant } from "~/ui/instant";
import { DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import type { Route } from "./+types/audit-log";

export const loader = (args: Route.LoaderArgs) => load(args, listAuditLog);

export default function AuditLog({ loaderData: entries }: Route.ComponentProps) {
  const [parameters] = useSearchParams();
  const personId = parameters.get("personId");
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
      />
      <TableSearch label="Name, action or IP address" />
      <DataTable
        caption="Audit log"
        data={entries}
        empty={
          parameters.get("q") ? (
            <EmptyState title="No entry matches">Try a name, or a word such as suspend.</EmptyState>
          ) : (
            <EmptyState title="Nothing noted yet" icon="lucide:scroll-text" />
          )
        }
        columns={[
          {
            header: "Action",
            cell: ({ operation }) => (
              <p className="first-letter:uppercase">
                {operation.replaceAll("-", " ").replace(/\bapi\b/, "API")}
              </p>
            ),
          },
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
          { header: "When", cell: ({ createdAt }) => <Instant value={createdAt} as="dateTime" /> },
          { header: "IP address", cell: ({ address }) => address },
        ]}
      />
    </>
  );
}

function subjectOf({ subjectAccount, subjectName, details }: AuditEntry) {
  const others = Object.entries(details)
    .filter(([name]) => name !== "personId")
    .map(([name, value]) => `${name}: ${[value].flat().join(", ")}`);
  if (!subjectName && others.length === 0) return null;
  return (
    <div className="max-w-sm">
      {subjectAccount ? (
        <Link to={`/adminpannel/users/${subjectAccount}`} className="link">
          {subjectName}
        </Link>
      ) : (
        subjectName
      )}
      <p className="text-caption text-quiet">{others.join("; ")}</p>
    </div>
  );
}
