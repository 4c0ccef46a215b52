import { Link } from "react-router";
import { getStaffMember } from "~/features/accounts/get-staff-member.server";
import { LeadsTable, NoLeadsYet } from "~/features/leads/components/leads-table";
import { listLeads } from "~/features/leads/list-leads.server";
import { getEnquiryFigures } from "~/features/reports/get-enquiry-figures.server";
import { formatCount } from "~/lib/money";
import { can } from "~/lib/permissions";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { FigureCards } from "~/ui/figure-cards";
import type { Route } from "./+types/dashboard";

export async function loader(args: Route.LoaderArgs) {
  const staff = await load(args, getStaffMember);
  if (!can(staff, "leads:read")) return {};
  const { rows } = await load(args, listLeads, { q: "", page: 1 });
  return { enquiries: { latest: rows.slice(0, 8), ...(await load(args, getEnquiryFigures)) } };
}

export default function Dashboard({ loaderData: { enquiries } }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading title="Dashboard" />
      {enquiries && (
        <>
          <FigureCards
            figures={[
              { label: "Enquiries in 24 hours", value: formatCount(enquiries.lastDay) },
              { label: "Enquiries in 7 days", value: formatCount(enquiries.lastWeek) },
              { label: "Enquiries in 30 days", value: formatCount(enquiries.lastMonth) },
              { label: "All leads", value: formatCount(enquiries.leads) },
            ]}
          />
          <div className="mt-8 mb-3 flex items-baseline justify-between">
            <h2 className="text-title">Latest enquiries</h2>
            <Link to="leads" className="link">
              View all
            </Link>
          </div>
          <LeadsTable leads={enquiries.latest} empty={<NoLeadsYet />} />
        </>
      )}
    </>
  );
}
