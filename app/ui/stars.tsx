import { m } from "~/paraglide/messages.js";

// Each shape moves one place to the right, then starts and ends at its top point.
const star = "m26 0 3.5 7 7.5 1-5.5 5.5 1.5 7.5-7-3.5-7 3.5 1.5-7.5-5.5-5.5 7.5-1z";
const leftHalf = "m26 0v17.5l-7 3.5 1.5-7.5-5.5-5.5 7.5-1z";

/** A rating out of five. A half star shows from .5, so the stars never flatter. */
export function Stars({ rating, className = "h-4" }: { rating: number; className?: string }) {
  const whole = Math.floor(rating);
  const filled = star.repeat(whole) + (rating - whole >= 0.5 ? leftHalf : "");
  return (
    <svg
      role="img"
      aria-label={m.stars_label({ rating })}
      viewBox="13 -2 130 25"
      className={`flex-none stroke-warning ${className}`}
    >
      <path className="fill-accent" d={`M0 0${filled}`} />
      {whole < 5 && <path fill="none" d={`M${whole * 26} 0${star.repeat(5 - whole)}`} />}
    </svg>
  );
}
