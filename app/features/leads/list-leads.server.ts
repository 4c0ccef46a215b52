import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { sortField } from "~/lib/sorting";
import { query } from "~/platform/operation";
import { siteDay } from "./follow-ups/site-day.server";
import { describeLeads } from "./lead-rows.server";
import { leadFilters, leadsMatching } from "./leads-matching.server";

const sortColumns = { name: "sortName", enquired: "lastEnquiryAt", due: "followUpOn" } as const;

export const listLeads = query({
  name: "list-leads",
  summary: "Leads, filtered and searched by name, phone or email",
  access: "leads:read",
  input: z.object({
    ...pageFields,
    ...leadFilters,
    sort: sortField(["name", "enquired", "due"], "-enquired"),
  }),
  async run({ page, sort: { by, direction }, ...filters }, context) {
    const ordered = leadsMatching(context.db, filters, context.actor)
      .select("id")
      .orderBy(
        sortColumns[by],
        by === "due" ? (order) => order[direction]().nullsLast() : direction,
      )
      .orderBy("id", direction);
    const found = await fetchPage(ordered, sliceOfPage(page));
    const site = await siteDay(context);
    return { ...found, rows: await describeLeads(context, site, found.rows), today: site.today };
  },
});
