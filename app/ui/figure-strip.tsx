import { SampleBadge } from "./badge";
import { Counter } from "./counter";

interface FigureStripProps {
  title: string;
  figures: { label: string; value: number; suffix?: string; sample?: boolean }[];
}

/** A band of large figures that count up. Without figures there is no band. */
export function FigureStrip({ title, figures }: FigureStripProps) {
  if (figures.length === 0) return null;
  return (
    <section className="page pb-6">
      <div className="rounded-card bg-sunken p-5 sm:p-10">
        <h2 className="text-heading">{title}</h2>
        <dl className="mt-6 grid grid-cols-2 gap-x-4 gap-y-7 md:grid-cols-4">
          {figures.map(({ label, value, suffix, sample }) => (
            <div key={label} className="flex flex-col border-l-3 border-accent pl-3 sm:pl-4">
              <dt className="text-small text-quiet">
                <span className="mr-1">{label}</span> {sample && <SampleBadge />}
              </dt>
              <dd className="order-first text-banner font-bold text-action">
                <Counter value={value} suffix={suffix} />
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </section>
  );
}
