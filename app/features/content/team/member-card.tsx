import { ArrowUpRight } from "lucide-react";
import type { Tint } from "~/lib/covers";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { Portrait } from "~/ui/portrait";
import type { TeamMember } from "./list-team.server";

const grounds: Tint[] = ["indigo", "marigold", "green", "rose", "plum"];

interface MemberCardProps {
  member: TeamMember;
  heading: "h2" | "h3";
}

export function MemberCard({ member, heading: Heading }: MemberCardProps) {
  const { id, name, role, picture, link, sample } = member;
  return (
    <article className="@container card relative h-full overflow-hidden transition-colors hover:border-field">
      <Portrait
        name={name}
        picture={picture}
        tint={grounds[id % grounds.length] ?? "indigo"}
        seed={id}
        className="aspect-5/4 @max-[12rem]:aspect-square"
      />
      <div className="p-3 sm:p-4">
        <Heading className="leading-snug sm:text-title">{name}</Heading>
        <p className="mt-0.5 text-small leading-snug text-quiet">{role}</p>
      </div>
      <span className="absolute top-2 left-2.5">{sample && <SampleBadge />}</span>
      {link && (
        <a
          href={link}
          target="_blank"
          rel="noreferrer"
          title={m.team_profile_of({ name })}
          aria-label={m.team_profile_of({ name })}
          className="icon-button absolute top-1.5 right-1.5 rounded-full border bg-card text-action hover:bg-action hover:text-on-action"
        >
          <ArrowUpRight size={20} />
        </a>
      )}
    </article>
  );
}
