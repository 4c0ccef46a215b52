import { z } from "zod";
import { countRows } from "~/db/queries";
import { siteDay } from "~/features/leads/follow-ups/site-day.server";
import { leadsMatching } from "~/features/leads/leads-matching.server";
import { query } from "~/platform/operation";

export const getLeadFigures = query({
  name: "get-lead-figures",
  summary: "The dashboard's counters of leads",
  access: "leads:read",
  input: z.object({}),
  async run(_input, context) {
    const { db, actor } = context;
    const { midnight } = await siteDay(context);
    const leads = leadsMatching(db, {}, actor);
    return {
      enquiredInWeek: await countRows(leads.where("lastEnquiryAt", ">=", midnight(-6))),
      open: await countRows(leadsMatching(db, { stage: "open" }, actor)),
      demosAhead: await countRows(leads.where("demoAt", ">=", midnight())),
      admittedInMonth: await countRows(
        leads.where("stage", "=", "admitted").where("stageChangedAt", ">=", midnight(-29)),
      ),
    };
  },
});
