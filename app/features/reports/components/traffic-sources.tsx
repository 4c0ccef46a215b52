import { Link } from "react-router";
import { leadReportPath } from "~/features/leads/paths";
import type { OutputOf } from "~/platform/operation";
import { BarList } from "~/ui/charts/bar-list";
import { Panel } from "~/ui/panel";
import type { getTrafficSources } from "../get-traffic-sources.server";

export function TrafficSources({ sources, courses }: OutputOf<typeof getTrafficSources>) {
  return (
    <Panel
      title="Traffic Sources"
      lead="Where the last 30 days' leads came from."
      action={
        <Link to={leadReportPath} className="link">
          Lead report
        </Link>
      }
    >
      <div className="grid grid-cols-1 gap-x-8 gap-y-5 md:grid-cols-3">
        <div>
          {sources.length > 0 && <h3 className="mb-2">All leads</h3>}
          <BarList
            label="Sources of all leads"
            bars={sources}
            empty="No lead has come in that time."
          />
        </div>
        <div className="grid grid-cols-1 content-start gap-x-8 gap-y-5 sm:grid-cols-2 md:col-span-2 empty:hidden md:border-l md:pl-8">
          {courses.map(({ id, title, sources }) => (
            <div key={id}>
              <h3 className="mb-2">{title}</h3>
              <BarList label={`Sources for ${title}`} bars={sources} />
            </div>
          ))}
        </div>
      </div>
    </Panel>
  );
}
