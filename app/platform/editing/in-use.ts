import { formatCount } from "~/lib/money";

/** For `whyKept`: counts by noun become "It is used by 3 courses and 1 product." */
export function usedBy(counts: Record<string, number>): string | undefined {
  const users = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`);
  if (users.length === 0) return undefined;
  return `It is used by ${new Intl.ListFormat("en-IN").format(users)}.`;
}
