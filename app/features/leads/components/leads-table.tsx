import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Page } from "~/lib/paging";
import { formatPhone, phoneLink } from "~/lib/phone";
import { EmptyState } from "~/ui/empty-state";
import { Instant } from "~/ui/instant";
import { DataTable } from "~/ui/table/data-table";
import { readableOption } from "../describe-enquiry";
import type { LeadRow } from "../list-leads.server";

export function LeadsTable({
  leads,
  empty,
}: {
  leads: Page<LeadRow> | LeadRow[];
  empty: ReactNode;
}) {
  return (
    <DataTable
      caption="Leads"
      data={leads}
      empty={empty}
      columns={[
        {
          header: "Who",
          cell: ({ id, name, email }) => (
            <>
              <Link to={`/adminpannel/leads/${id}`} className="link">
                {name}
              </Link>
              <span className="block text-caption font-normal text-quiet">{email}</span>
            </>
          ),
        },
        {
          header: "Phone",
          cell: ({ phone }) =>
            phone && (
              <a href={phoneLink(phone)} className="link whitespace-nowrap">
                {formatPhone(phone)}
              </a>
            ),
        },
        {
          header: "About",
          cell: (lead) => lead.itemTitle ?? readableOption(lead.interest) ?? "General",
        },
        { header: "Source", cell: ({ source }) => source },
        {
          header: "Enquired",
          cell: (lead) => <Instant value={lead.lastEnquiryAt} as="dateTime" />,
        },
      ]}
    />
  );
}

export function NoLeadsYet() {
  return (
    <EmptyState title="No enquiries yet" icon="lucide:inbox">
      They appear here as soon as a visitor sends one. To try it, enquire about one of{" "}
      <Link to="/courses" className="link">
        your courses
      </Link>
      .
    </EmptyState>
  );
}
