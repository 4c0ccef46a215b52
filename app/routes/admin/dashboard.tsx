import { getStaffMember } from "~/features/accounts/get-staff-member.server";
import { NeedsYou } from "~/features/reports/components/needs-you";
import { TrafficSources } from "~/features/reports/components/traffic-sources";
import { getLeadFigures } from "~/features/reports/get-lead-figures.server";
import { getTrafficSources } from "~/features/reports/get-traffic-sources.server";
import { getNeeds } from "~/features/reports/needs-you/get-needs.server";
import { formatCount } from "~/lib/money";
import { can } from "~/lib/permissions";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { FigureCards } from "~/ui/figure-cards";
import type { Route } from "./+types/dashboard";

export async function loader(args: Route.LoaderArgs) {
  const needs = await load(args, getNeeds);
  if (!can(await load(args, getStaffMember), "leads:read")) return { needs };
  const figures = await load(args, getLeadFigures);
  return { needs, figures, traffic: await load(args, getTrafficSources) };
}

export default function Dashboard({
  loaderData: { needs, figures, traffic },
}: Route.ComponentProps) {
  return (
    <>
      <AreaHeading title="Dashboard" />
      <div className="grid grid-cols-1 gap-3 sm:gap-5">
        <NeedsYou {...needs} />
        {figures && (
          <FigureCards
            figures={[
              { label: "Enquired in 7 days", value: formatCount(figures.enquiredInWeek) },
              { label: "Open leads", value: formatCount(figures.open) },
              { label: "Demos to come", value: formatCount(figures.demosAhead) },
              { label: "Admitted in 30 days", value: formatCount(figures.admittedInMonth) },
            ]}
          />
        )}
        {traffic && <TrafficSources {...traffic} />}
      </div>
    </>
  );
}
