import { formatCount } from "~/lib/money";
import { Avatar } from "~/ui/avatar";
import { SampleBadge } from "~/ui/badge";
import { Panel } from "~/ui/panel";
import { Stars } from "~/ui/stars";
import type { TopInstructor } from "../get-top-instructors.server";

export function TopInstructors({ instructors }: { instructors: TopInstructor[] }) {
  return (
    <Panel title="Top instructors" lead="By leads for their courses in the last 90 days.">
      {instructors.length === 0 ? (
        <p className="text-quiet">Nobody has asked about a course in that time.</p>
      ) : (
        <ol className="divide-y">
          {instructors.map((instructor) => (
            <Instructor key={instructor.id} {...instructor} />
          ))}
        </ol>
      )}
    </Panel>
  );
}

function Instructor({ name, picture, sample, leads, rating }: TopInstructor) {
  return (
    <li className="flex items-center gap-3 py-2 first:pt-0 last:pb-0">
      <Avatar name={name} picture={picture} className="size-10 text-caption" />
      <div className="min-w-0 flex-1">
        <p className="font-semibold">
          {name} {sample && <SampleBadge />}
        </p>
        <p className="flex flex-wrap items-center gap-x-1.5 text-caption text-quiet">
          {rating && <Stars rating={rating.average} className="h-3" />}
          {rating ? `${rating.average} from ${formatCount(rating.count)}` : "No reviews yet"}
        </p>
      </div>
      <p className="text-quiet">
        <span className="font-bold text-text">{formatCount(leads)}</span>{" "}
        {leads === 1 ? "lead" : "leads"}
      </p>
    </li>
  );
}
