import { Link } from "react-router";
import { getStaffMember } from "~/features/accounts/get-staff-member.server";
import { listNotices } from "~/features/notices/notices.server";
import { getRecentActivity } from "~/features/reports/activity/get-recent-activity.server";
import { NeedsYou } from "~/features/reports/components/needs-you";
import { NoticeBoard } from "~/features/reports/components/notice-board";
import { TopInstructors } from "~/features/reports/components/top-instructors";
import { TrafficSources } from "~/features/reports/components/traffic-sources";
import { getLeadFigures } from "~/features/reports/get-lead-figures.server";
import { getStudentFigures } from "~/features/reports/get-student-figures.server";
import { getTopInstructors } from "~/features/reports/get-top-instructors.server";
import { getTrafficSources } from "~/features/reports/get-traffic-sources.server";
import { getNeeds } from "~/features/reports/needs-you/get-needs.server";
import { RequestList } from "~/features/support/components/request-list";
import { requestPath, supportPath } from "~/features/support/paths";
import { listSupportRequests } from "~/features/support/staff-requests.server";
import { formatCount } from "~/lib/money";
import { can } from "~/lib/permissions";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { FigureCards } from "~/ui/figure-cards";
import { Panel } from "~/ui/panel";
import { getGoLiveChecklist } from "~/workflows/go-live.server";
import type { Route } from "./+types/dashboard";
import { GoLiveChecklist } from "./go-live-checklist";

export async function loader(args: Route.LoaderArgs) {
  const staff = await load(args, getStaffMember);
  const seesLeads = can(staff, "leads:read");
  const counters = await (seesLeads ? leadCounters(args) : studentCounters(args));
  return {
    figures: Object.entries(counters).map(([label, count]) => ({
      label,
      value: formatCount(count),
    })),
    needs: await load(args, getNeeds),
    goLive: can(staff, "site:launch") ? await load(args, getGoLiveChecklist) : [],
    traffic: seesLeads && (await load(args, getTrafficSources, { period: "30" })),
    support: (await load(args, listSupportRequests)).rows.slice(0, 5),
    instructors: await load(args, getTopInstructors),
    notices: await load(args, listNotices, { limit: "3" }),
    activity: await load(args, getRecentActivity, { limit: "5" }),
  };
}

async function leadCounters(args: Route.LoaderArgs) {
  const figures = await load(args, getLeadFigures);
  return {
    "Enquired in 7 days": figures.enquiredInWeek,
    "Open leads": figures.open,
    "Demos to come": figures.demosAhead,
    "Admitted in 30 days": figures.admittedInMonth,
  };
}

async function studentCounters(args: Route.LoaderArgs) {
  const figures = await load(args, getStudentFigures);
  return {
    Students: figures.students,
    "Joined in 7 days": figures.joinedInWeek,
    "Joined in 30 days": figures.joinedInMonth,
    "Published courses": figures.publishedCourses,
  };
}

export default function Dashboard({ loaderData }: Route.ComponentProps) {
  const { figures, needs, goLive, traffic, support, instructors, notices, activity } = loaderData;
  return (
    <>
      {/* It has no buttons, so on a wide screen it shares the top bar's line. */}
      <div className="w-fit lg:-mt-15">
        <AreaHeading title="Dashboard" />
      </div>
      <div className="grid grid-cols-1 gap-3 sm:gap-5">
        <FigureCards figures={figures} />
        <NeedsYou {...needs} />
        {goLive.some(({ isDone }) => !isDone) && <GoLiveChecklist steps={goLive} />}
        {traffic && <TrafficSources {...traffic} />}
        <div className="grid grid-cols-1 gap-3 sm:gap-5 md:grid-cols-2">
          <Panel
            title="Support requests"
            action={
              <Link to={supportPath} className="link">
                View all<span className="sr-only"> support requests</span>
              </Link>
            }
          >
            <RequestList
              requests={support}
              pathOf={requestPath}
              withNames
              empty={<p className="text-quiet">Nobody has asked for help yet.</p>}
            />
          </Panel>
          <TopInstructors instructors={instructors} />
        </div>
        <NoticeBoard notices={notices} activity={activity} />
      </div>
    </>
  );
}
