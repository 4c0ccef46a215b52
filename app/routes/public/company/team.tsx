import { Link } from "react-router";
import { listTeam } from "~/features/content/team/list-team.server";
import { MemberCard } from "~/features/content/team/member-card";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import type { Route } from "./+types/team";

export async function loader(args: Route.LoaderArgs) {
  return { team: await load(args, listTeam) };
}

export default function Team({ loaderData: { team } }: Route.ComponentProps) {
  return (
    <>
      <PageMeta title={m.nav_team()} description={m.team_lead()} path="/teammember" />
      <PageBanner title={m.nav_team()} lead={m.team_lead()} />
      <div className="page grid grid-cols-2 gap-3 py-6 sm:gap-5 sm:py-10 md:grid-cols-3 lg:grid-cols-4">
        {team.map((member) => (
          <MemberCard key={member.id} member={member} heading="h2" />
        ))}
        <section className="on-deep flex flex-col items-start justify-center gap-3 rounded-card p-4 only:col-span-full sm:p-8 md:col-span-2 lg:col-span-3 lg:px-12">
          <h2 className="text-title sm:text-heading">{m.team_join_title()}</h2>
          <p className="max-w-prose text-on-deep-quiet max-sm:hidden">{m.team_join_text()}</p>
          <Link to="/signup" className="button-accent mt-2 max-sm:px-3">
            {m.team_join()}
          </Link>
        </section>
      </div>
    </>
  );
}
