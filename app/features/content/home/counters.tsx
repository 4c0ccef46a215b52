import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { Counter } from "~/ui/counter";

const labels = {
  courses: m.home_count_courses,
  institutions: m.home_count_institutions,
  tutors: m.home_count_tutors,
  students: m.home_count_students,
  interns: m.home_count_interns,
};
type Name = keyof typeof labels;

/** A counter stays away until there is something to count. */
export function Counters({ stats }: { stats: Record<Name, number> & { samples: Name[] } }) {
  const names = (Object.keys(labels) as Name[]).filter((name) => stats[name] > 0);
  if (names.length === 0) return null;
  return (
    <div className="page py-4">
      <dl className="grid grid-cols-2 gap-x-4 border-b md:flex md:gap-0 md:divide-x md:border-t">
        {names.map((name) => (
          <div
            key={name}
            className="flex flex-auto flex-col-reverse justify-end py-3 max-md:border-t max-md:last:odd:col-span-2 md:px-3 md:py-5 md:first:pl-0 lg:flex-1 lg:px-6"
          >
            <dt className="text-small text-quiet">{labels[name]()}</dt>
            <dd className="flex flex-wrap items-center gap-x-2 text-heading font-bold">
              <Counter value={stats[name]} />
              {stats.samples.includes(name) && <SampleBadge />}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
