import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Page } from "~/lib/paging";
import { formatPhone, phoneLink } from "~/lib/phone";
import { EmptyState } from "~/ui/empty-state";
import { Instant } from "~/ui/instant";
import { DataTable } from "~/ui/table/data-table";
import { describeDue } from "../follow-ups/describe-follow-up";
import type { LeadRow } from "../lead-rows.server";
import { leadPath } from "../paths";
import { StageBadge } from "./stage-badge";

interface LeadsTableProps {
  leads: Page<LeadRow> & { today: string };
  empty: ReactNode;
  /** What can be done with the ticked leads. Without it, none can be ticked. */
  actions?: ReactNode;
}

export function LeadsTable({ leads, empty, actions }: LeadsTableProps) {
  const { today } = leads;
  return (
    <DataTable
      caption="Leads"
      data={leads}
      empty={empty}
      usualSort="-enquired"
      selection={actions ? { nameOf: ({ name }) => name, actions } : undefined}
      columns={[
        {
          header: "Who",
          sort: "name",
          cell: ({ id, name, phone, email }) => (
            <>
              <Link to={leadPath(id)} className="link">
                {name}
              </Link>
              <span className="block text-caption font-normal text-quiet">
                {phone ? (
                  <a
                    href={phoneLink(phone)}
                    className="inline-block py-1 whitespace-nowrap hover:underline"
                  >
                    {formatPhone(phone)}
                  </a>
                ) : (
                  email
                )}
              </span>
            </>
          ),
        },
        { header: "Stage", cell: ({ stage }) => <StageBadge stage={stage} /> },
        { header: "About", cell: ({ about }) => about ?? "General" },
        {
          header: "Owner",
          cell: ({ ownerName }) => ownerName ?? <span className="text-quiet">Unassigned</span>,
        },
        {
          header: "Follow-up",
          sort: "due",
          cell: ({ followUpOn }) =>
            followUpOn && (
              <span
                className={`whitespace-nowrap ${followUpOn < today ? "font-semibold text-danger" : ""}`}
              >
                {describeDue(followUpOn, today)}
              </span>
            ),
        },
        {
          header: "Enquired",
          sort: "-enquired",
          cell: ({ lastEnquiryAt, source }) => (
            <div className="min-w-0">
              <span className="whitespace-nowrap">
                <Instant value={lastEnquiryAt} />
              </span>
              <span className="line-clamp-1 text-caption text-quiet">{source}</span>
            </div>
          ),
        },
      ]}
    />
  );
}

export function NoLeadsYet() {
  return (
    <EmptyState title="No leads yet" icon="lucide:inbox">
      They appear here as soon as a visitor enquires. To try it, enquire about one of{" "}
      <Link to="/courses" className="link">
        your courses
      </Link>
      .
    </EmptyState>
  );
}
