import { type SqlBool, sql } from "kysely";
import { z } from "zod";
import { countRows } from "~/db/queries";
import { choice, optional } from "~/lib/fields";
import { pageFields, type Slice, sliceOfPage } from "~/lib/paging";
import { type ContextFor, query } from "~/platform/operation";
import { contactTimes } from "../enquiry-options";
import { describeLeads } from "../lead-rows.server";
import { type LeadFilters, leadFilters, leadsMatching } from "../leads-matching.server";
import { type SiteDay, siteDay } from "./site-day.server";

type Reading = ContextFor<"leads:read">;

const groups = ["new", "today", "overdue"] as const;
export type DueGroup = (typeof groups)[number];

function dueLeads({ db, actor }: Reading, { today }: SiteDay, filters: LeadFilters = {}) {
  return leadsMatching(db, filters, actor).where("followUpOn", "<=", today);
}

export const countFollowUps = query({
  name: "count-follow-ups",
  summary: "How many leads are new, due today or overdue",
  access: "leads:read",
  input: z.object({}),
  run: async (_input, context) => countRows(dueLeads(context, await siteDay(context))),
});

export const listFollowUps = query({
  name: "list-follow-ups",
  summary: "The day's calls: today's demos, then new leads, today's follow-ups and overdue ones",
  access: "leads:read",
  input: z.object({
    page: pageFields.page,
    owner: leadFilters.owner,
    show: optional(choice(groups)),
  }),
  run: ({ page, ...filters }, context) => findFollowUps(context, sliceOfPage(page), filters),
});

export async function findFollowUps(
  context: Reading,
  slice: Slice,
  { show, ...filters }: LeadFilters & { show?: DueGroup } = {},
) {
  const site = await siteDay(context);
  const due = dueLeads(context, site, filters);
  const isIn = {
    new: sql<SqlBool>`is_unanswered`,
    today: sql<SqlBool>`not is_unanswered and follow_up_on = ${site.today}`,
    overdue: sql<SqlBool>`not is_unanswered and follow_up_on < ${site.today}`,
  };
  const countOf = <Group extends DueGroup>(group: Group) =>
    sql<number>`count(*) filter (where ${isIn[group]})`.as(group);
  const counts = await due
    .select([countOf("new"), countOf("today"), countOf("overdue")])
    .executeTakeFirstOrThrow();

  const [morning, afternoon, evening] = Object.keys(contactTimes);
  const found = await (show ? due.where(isIn[show]) : due)
    .select("leads.id")
    .orderBy(
      sql`case when demo_at >= ${site.midnight()} and demo_at < ${site.midnight(1)} then 0 when is_unanswered then 1 else 2 end`,
    )
    .orderBy("followUpOn", "desc")
    // Those who named no time can be called whenever the morning's calls are done.
    .orderBy(
      sql`case contact_time when ${morning} then 0 when ${afternoon} then 2 when ${evening} then 3 else 1 end`,
    )
    .orderBy("leads.id")
    .limit(slice.limit)
    .offset(slice.offset)
    .execute();

  const all = counts.new + counts.today + counts.overdue;
  return {
    ...slice,
    rows: await describeLeads(context, site, found),
    total: show ? counts[show] : all,
    counts: { all, ...counts },
    today: site.today,
    timeZone: site.timeZone,
  };
}
