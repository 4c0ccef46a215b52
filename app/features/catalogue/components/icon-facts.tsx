import type { LucideIcon } from "lucide-react";
import { SampleBadge } from "~/ui/badge";

export interface IconFact {
  icon: LucideIcon;
  label: string;
  /** A fact without one is left out. */
  value: string | null;
  sample?: boolean;
}

const isKnown = ({ value }: IconFact) => value !== null;

/** Short facts in a line, each behind its icon. */
export function IconFacts({ facts }: { facts: IconFact[] }) {
  return (
    <ul className="mt-3 flex flex-wrap gap-x-5 gap-y-1 text-small text-quiet">
      {facts.filter(isKnown).map(({ icon: Icon, label, value, sample }) => (
        <li key={label} className="flex items-center gap-1.5">
          <Icon size={16} />
          <span className="sr-only">{label}: </span>
          {value}
          {sample && <SampleBadge />}
        </li>
      ))}
    </ul>
  );
}

/** The same facts as a titled list, as in "This course includes". */
export function IncludesList({ title, facts }: { title: string; facts: IconFact[] }) {
  return (
    <section className="card p-5">
      <h2 className="text-title">{title}</h2>
      <dl className="mt-2 divide-y text-small">
        {facts.filter(isKnown).map(({ icon: Icon, label, value }) => (
          <div key={label} className="flex justify-between gap-4 py-2.5 last:pb-0">
            <dt className="flex flex-none items-center gap-2.5 self-start text-quiet">
              <Icon size={18} />
              {label}
            </dt>
            <dd className="text-right font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
