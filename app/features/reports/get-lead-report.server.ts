import { z } from "zod";
import { funnel, lostReasons, rankOf, stages } from "~/features/leads/stages";
import { query } from "~/platform/operation";
import { leadsOfPeriod, reportFilters, sumOf, tally } from "./leads-of-period.server";

export const getLeadReport = query({
  name: "get-lead-report",
  summary: "The funnel, sources and lost reasons of the leads that first came in a period",
  access: "leads:read",
  input: z.object(reportFilters),
  async run(filters, context) {
    const { leads } = await leadsOfPeriod(context, filters);
    const columns = ["source", "furthestStage", "lostReason"] as const;
    const groups = await leads
      .select(columns)
      .select((eb) => eb.fn.countAll<number>().as("count"))
      .groupBy(columns)
      .execute();
    const lost = groups.flatMap(({ lostReason, count }) =>
      lostReason ? { lostReason, count } : [],
    );
    const admitted = groups.filter(({ furthestStage }) => furthestStage === "admitted");
    return {
      total: sumOf(groups),
      funnel: funnel.map((stage) => ({
        label: stages[stage].label,
        count: sumOf(groups.filter(({ furthestStage }) => rankOf(furthestStage) >= rankOf(stage))),
      })),
      sources: tally(groups, ({ source }) => source),
      admissionSources: tally(admitted, ({ source }) => source),
      lostReasons: tally(lost, ({ lostReason }) => lostReasons[lostReason]),
    };
  },
});
