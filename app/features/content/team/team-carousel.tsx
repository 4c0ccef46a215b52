import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { Carousel } from "~/ui/carousel";
import type { TeamMember } from "./list-team.server";
import { MemberCard } from "./member-card";

export function TeamCarousel({ team }: { team: TeamMember[] }) {
  return (
    <div>
      <Carousel
        label={m.nav_team()}
        heading={<h2 className="text-heading">{m.about_team_title()}</h2>}
        slides="[--slides:1] min-[30rem]:[--slides:2] md:[--slides:3] lg:[--slides:4]"
      >
        {team.map((member) => (
          <MemberCard key={member.id} member={member} heading="h3" />
        ))}
      </Carousel>
      <div className="mt-6 flex flex-wrap items-center gap-x-6 gap-y-2">
        <Link to="/signup" className="button">
          {m.team_join()}
        </Link>
        <Link to="/teammember" prefetch="intent" className="link py-2.5 text-small font-semibold">
          {m.about_whole_team()}
        </Link>
      </div>
    </div>
  );
}
