export const starChoices = [5, 4, 3, 2, 1] as const;

export interface Rating {
  /** To one decimal place. */
  average: number;
  count: number;
  /** How many reviews gave each number of stars. */
  byStars: Record<number, number>;
}

/** Without reviews there is no rating, rather than a rating of nought. */
export function ratingOf(tallies: { stars: number; count: number }[]): Rating | null {
  const byStars: Rating["byStars"] = {};
  let [count, sum] = [0, 0];
  for (const tally of tallies) {
    byStars[tally.stars] = (byStars[tally.stars] ?? 0) + tally.count;
    count += tally.count;
    sum += tally.stars * tally.count;
  }
  return count > 0 ? { average: Math.round((sum * 10) / count) / 10, count, byStars } : null;
}
