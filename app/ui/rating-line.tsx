import { SampleBadge } from "./badge";
import { Stars } from "./stars";

export interface ShownRating {
  rating: number;
  /** Whose rating it is. */
  text?: string;
  sample?: boolean;
}

export function RatingLine({ rating, text, sample }: ShownRating) {
  return (
    <p className="flex flex-wrap items-center gap-x-1.5 text-small">
      <b aria-hidden>{rating.toFixed(1)}</b>
      <Stars rating={rating} />
      {text && <span className="text-quiet">{text}</span>}
      {sample && <SampleBadge />}
    </p>
  );
}
