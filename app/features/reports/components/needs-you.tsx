import { CircleCheck } from "lucide-react";
import { Link } from "react-router";
import { formatCount } from "~/lib/money";
import type { OutputOf } from "~/platform/operation";
import { Badge } from "~/ui/badge";
import { Panel } from "~/ui/panel";
import { DataTable } from "~/ui/table/data-table";
import type { getNeeds } from "../needs-you/get-needs.server";
import type { Need } from "../needs-you/need";

export function NeedsYou({ rows, more }: OutputOf<typeof getNeeds>) {
  return (
    // On a phone these cells need no labels, and the button fits beside the name.
    <Panel
      title="Needs you today"
      className="max-md:[&_td]:mt-0 max-md:[&_td]:before:hidden max-md:[&_th]:pr-28 max-md:[&_tr]:relative"
    >
      <DataTable
        caption="Needs you today"
        inPanel
        data={rows}
        empty={
          <p className="flex items-center gap-2 text-quiet">
            <CircleCheck size={20} className="text-success" /> Nothing is waiting for you.
          </p>
        }
        columns={[
          {
            header: "Who",
            cell: ({ who, to }) => (
              <Link to={to} className="link">
                {who}
              </Link>
            ),
          },
          { header: "What", cell: ({ what, tone }) => <Badge tone={tone}>{what}</Badge> },
          { header: "About", cell: ({ about }) => about },
          { header: "Due", cell: ({ due }) => due },
          { header: "Actions", isAction: true, cell: (need) => <Action {...need} /> },
        ]}
      />
      {more.length > 0 && (
        <p className="flex flex-wrap gap-x-6 border-t pt-1">
          {more.map(({ to, label, total }) => (
            <Link key={to} to={to} className="link pt-2">
              All {formatCount(total)} {label}
            </Link>
          ))}
        </p>
      )}
    </Panel>
  );
}

function Action({ who, to, action: { label, href = to } }: Need) {
  return (
    <Link
      to={href}
      target={href.startsWith("https:") ? "_blank" : undefined}
      rel="noreferrer"
      className="button-outline top-3 right-4 px-4 max-md:absolute md:-my-1"
    >
      {label}
      <span className="sr-only">: {who}</span>
    </Link>
  );
}
