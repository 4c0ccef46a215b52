import type { z } from "zod";
import { siteDay } from "~/features/leads/follow-ups/site-day.server";
import { leadFilters, leadsMatching } from "~/features/leads/leads-matching.server";
import { choice, optional } from "~/lib/fields";
import type { ContextFor } from "~/platform/operation";
import { periodNames, usualPeriod } from "./periods";

export const reportFilters = {
  period: optional(choice(periodNames)),
  owner: leadFilters.owner,
  branch: leadFilters.branch,
};

/** The leads that first came in a period. */
export async function leadsOfPeriod(
  context: ContextFor<"leads:read">,
  { period = usualPeriod, ...filters }: z.output<z.ZodObject<typeof reportFilters>>,
) {
  const leads = leadsMatching(context.db, filters, context.actor);
  // Kysely refuses to let a query be awaited, so it travels inside an object.
  if (period === "all") return { leads };
  const { midnight } = await siteDay(context);
  return { leads: leads.where("leads.createdAt", ">=", midnight(1 - Number(period))) };
}

/** Adds up counts by label, the largest first. Past `most` labels, the smallest become one. */
export function tally<Row extends { count: number }>(
  rows: Row[],
  labelOf: (row: Row) => string,
  most = 10,
) {
  const counts = new Map<string, number>();
  for (const row of rows) counts.set(labelOf(row), (counts.get(labelOf(row)) ?? 0) + row.count);
  const all = [...counts]
    .map(([label, count]) => ({ label, count }))
    .sort((a, b) => b.count - a.count || a.label.localeCompare(b.label));
  if (all.length <= most) return all;
  const rest = all.splice(most - 1);
  return [...all, { label: `${rest.length} others`, count: sumOf(rest), isRest: true }];
}

export const sumOf = (rows: { count: number }[]) => rows.reduce((sum, { count }) => sum + count, 0);
