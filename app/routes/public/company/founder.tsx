import { Link } from "react-router";
import { FounderProfile } from "~/features/content/founder/founder-profile";
import { getFounder } from "~/features/content/founder/get-founder.server";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { EmptyState } from "~/ui/empty-state";
import { FigureStrip } from "~/ui/figure-strip";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import type { Route } from "./+types/founder";

export const loader = (args: Route.LoaderArgs) => load(args, getFounder);

export default function Founder({ loaderData: { founder, milestones } }: Route.ComponentProps) {
  const about = { label: m.nav_about_us(), to: "/about" };
  return (
    <>
      <PageMeta
        title={m.nav_founder()}
        description={m.founder_description()}
        path="/founder"
        picture={founder?.picture}
      />
      <PageBanner title={m.about_meet_founder()} crumb={m.nav_founder()} trail={[about]} />
      <div className="page py-6 sm:py-14">
        {founder ? (
          <FounderProfile founder={founder} />
        ) : (
          <EmptyState title={m.founder_empty()} icon="lucide:user-round">
            <Link to={about.to} className="link">
              {about.label}
            </Link>
          </EmptyState>
        )}
      </div>
      <FigureStrip title={m.founder_milestones()} figures={milestones} />
    </>
  );
}
