import { formatCount } from "~/lib/money";
import { m } from "~/paraglide/messages.js";
import { Stars } from "~/ui/stars";
import { type Rating, starChoices } from "../rating";

export function RatingSummary({ rating: { average, count, byStars } }: { rating: Rating }) {
  return (
    <section
      aria-label={m.rating_summary()}
      className="card flex flex-wrap items-center gap-x-10 gap-y-4 p-5"
    >
      <div>
        <p aria-hidden className="text-banner font-bold">
          {average.toFixed(1)}
        </p>
        <Stars rating={average} className="h-5" />
        <p className="mt-1 text-small text-quiet">{m.rating_from({ count })}</p>
      </div>
      <dl className="grid grow basis-56 grid-cols-[auto_1fr] gap-x-3 text-small">
        {starChoices.map((stars) => (
          <div key={stars} className="contents">
            <dt className="text-quiet">{m.rating_stars({ stars })}</dt>
            <dd className="flex items-center gap-3">
              <span className="h-2 grow overflow-hidden rounded-full bg-sunken">
                <span
                  className="block h-full bg-accent"
                  style={{ width: `${((byStars[stars] ?? 0) / count) * 100}%` }}
                />
              </span>
              <span className="w-10">{formatCount(byStars[stars] ?? 0)}</span>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
