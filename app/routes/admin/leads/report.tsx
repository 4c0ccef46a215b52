import { branchFilter, ownerFilter } from "~/features/leads/components/lead-controls";
import { getLeadOptions } from "~/features/leads/get-lead-options.server";
import { leadsPath } from "~/features/leads/paths";
import { getLeadReport } from "~/features/reports/get-lead-report.server";
import { periodNames, periods, usualPeriod } from "~/features/reports/periods";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { BarList } from "~/ui/charts/bar-list";
import { Funnel } from "~/ui/charts/funnel";
import { EmptyState } from "~/ui/empty-state";
import { Panel } from "~/ui/panel";
import { TableSearch } from "~/ui/table/table-search";
import type { Route } from "./+types/report";

export async function loader(args: Route.LoaderArgs) {
  return {
    report: await load(args, getLeadReport),
    ...(await load(args, getLeadOptions, { lists: ["owners", "branches"] })),
  };
}

const periodFilter = {
  name: "period",
  label: "Period",
  unset: periods[usualPeriod],
  options: periodNames
    .filter((value) => value !== usualPeriod)
    .map((value) => ({ value, label: periods[value] })),
};

export default function LeadReport({
  loaderData: { report, owners, branches },
}: Route.ComponentProps) {
  return (
    <>
      <AreaHeading
        title="Lead report"
        lead="What became of the leads that first came in a period."
        back={{ to: leadsPath, label: "Leads" }}
      />
      <TableSearch filters={[periodFilter, ownerFilter(owners), branchFilter(branches)]} />
      {report.total === 0 ? (
        <EmptyState title="No lead came in this period" icon="lucide:chart-bar">
          Try a longer period, or fewer filters.
        </EmptyState>
      ) : (
        <div className="grid grid-cols-1 gap-4 md:grid-cols-2 md:gap-5">
          <Panel title="Funnel" lead="How many got at least this far.">
            <Funnel label="Leads by furthest stage" steps={report.funnel} />
          </Panel>
          <Panel title="Why leads were lost">
            <BarList
              label="Lost leads by reason"
              bars={report.lostReasons}
              empty="None of them is lost."
            />
          </Panel>
          <Panel title="Where leads came from">
            <BarList label="Leads by source" bars={report.sources} />
          </Panel>
          <Panel title="Where admissions came from">
            <BarList
              label="Admissions by source"
              bars={report.admissionSources}
              empty="None of them is admitted yet."
            />
          </Panel>
        </div>
      )}
    </>
  );
}
