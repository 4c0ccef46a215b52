import { formatCount } from "~/lib/money";

export interface Bar {
  label: string;
  count: number;
  /** For the bar that gathers all the small ones, which should not draw the eye. */
  isRest?: boolean;
}

interface BarListProps {
  /** Names the chart for screen readers. */
  label: string;
  bars: Bar[];
  /** Shown instead where there is nothing to count. */
  empty?: string;
}

export function formatShare(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  return percent === 0 && part > 0 ? "<1%" : `${percent}%`;
}

/** A bar chart that is a list of its figures first, so it reads the same aloud and in any theme. */
export function BarList({ label, bars, empty }: BarListProps) {
  const whole = bars.reduce((sum, { count }) => sum + count, 0);
  if (whole === 0) return <p className="text-quiet">{empty}</p>;
  return (
    <ul aria-label={label} className="grid grid-cols-1 gap-3">
      {bars.map((bar) => (
        <li key={bar.label}>
          <p className="flex items-baseline gap-3">
            <span className="mr-auto min-w-0 truncate">{bar.label}</span>{" "}
            <span className="text-caption text-quiet">{formatCount(bar.count)}</span>
            <span className="sr-only">, </span>
            <span className="w-10 flex-none text-right font-semibold">
              {formatShare(bar.count, whole)}
            </span>
          </p>
          <BarShape
            fraction={bar.count / whole}
            className={`h-2 ${bar.isRest ? "text-field" : "text-action"}`}
          />
        </li>
      ))}
    </ul>
  );
}

export function BarShape({ fraction, className }: { fraction: number; className: string }) {
  return (
    <svg aria-hidden="true" className={`block w-full rounded-[4px] bg-sunken ${className}`}>
      <rect width={`${100 * fraction}%`} height="100%" rx="4" fill="currentColor" />
    </svg>
  );
}
