import { formatCount } from "~/lib/money";
import { type Bar, BarShape, formatShare } from "./bar-list";

/** Steps that each hold a part of the one before, with the share that got so far. */
export function Funnel({ label, steps }: { label: string; steps: Bar[] }) {
  const whole = steps[0]?.count || 1;
  return (
    <ol aria-label={label} className="grid grid-cols-1 gap-3">
      {steps.map((step, place) => {
        const before = steps[place - 1];
        return (
          <li key={step.label}>
            <p className="mb-0.5 flex items-baseline gap-2">
              {step.label} <span className="mr-auto font-bold">{formatCount(step.count)}</span>{" "}
              {before && before.count > 0 && (
                <span className="text-caption text-quiet">
                  {formatShare(step.count, before.count)} of {before.label}
                </span>
              )}
            </p>
            <BarShape fraction={step.count / whole} className="h-6 text-action" />
          </li>
        );
      })}
    </ol>
  );
}
