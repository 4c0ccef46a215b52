import { z } from "zod";
import type { Db } from "~/db/connection";
import { fetchPage } from "~/db/queries";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { sortField } from "~/lib/sorting";
import type { Actor } from "~/platform/caller";
import { query } from "~/platform/operation";
import { siteDay } from "./follow-ups/site-day.server";
import { describeLeads } from "./lead-rows.server";
import { leadFilters, leadsMatching } from "./leads-matching.server";

const sortColumns = { name: "sortName", enquired: "lastEnquiryAt", due: "followUpOn" } as const;

export const leadCriteria = z.object({
  ...leadFilters,
  sort: sortField(["name", "enquired", "due"], "-enquired"),
});

export function orderedLeads(
  { sort: { by, direction }, ...filters }: z.output<typeof leadCriteria>,
  { db, actor }: { db: Db; actor: Actor | "internal" },
) {
  return leadsMatching(db, filters, actor)
    .select("id")
    .orderBy(sortColumns[by], by === "due" ? (order) => order[direction]().nullsLast() : direction)
    .orderBy("id", direction);
}

export const listLeads = query({
  name: "list-leads",
  summary: "Leads, filtered and searched by name, phone or email",
  access: "leads:read",
  input: leadCriteria.extend({ page: pageFields.page }),
  async run({ page, ...criteria }, context) {
    const found = await fetchPage(orderedLeads(criteria, context), sliceOfPage(page));
    const site = await siteDay(context);
    return { ...found, rows: await describeLeads(context, site, found.rows), today: site.today };
  },
});
