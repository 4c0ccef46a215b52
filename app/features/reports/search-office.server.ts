import { z } from "zod";
import { contains, fetchPage } from "~/db/queries";
import { findAccounts } from "~/features/accounts/staff/account-rows.server";
import { visibleStatuses } from "~/features/catalogue/listings.server";
import { coursePath } from "~/features/catalogue/paths";
import { leadsMatching } from "~/features/leads/leads-matching.server";
import { leadPath, leadsPath } from "~/features/leads/paths";
import { formatRupees } from "~/lib/money";
import { pageFields } from "~/lib/paging";
import { can } from "~/lib/permissions";
import { formatPhone } from "~/lib/phone";
import { type ContextFor, query } from "~/platform/operation";

export interface Matches {
  label: string;
  /** The list that holds them all, and takes the same `?q=`. */
  list: string;
  total: number;
  rows: { name: string; detail: string; to: string }[];
}

type Search = (context: ContextFor<"office:enter">, q: string) => Promise<Matches>;

const firstFew = { limit: 8, offset: 0 };

const line = (...parts: (string | null)[]) => parts.filter(Boolean).join(" · ");

const leads: Search = async ({ db, actor }, q) => {
  const matching = leadsMatching(db, { q }, actor)
    .select(["id", "name", "phone", "email", "about"])
    .orderBy("lastEnquiryAt", "desc")
    .orderBy("id", "desc");
  const found = await fetchPage(matching, firstFew);
  const rows = found.rows.map(({ id, name, phone, email, about }) => ({
    name,
    detail: line(phone && formatPhone(phone), email, about),
    to: leadPath(id),
  }));
  return { label: "Leads", list: leadsPath, total: found.total, rows };
};

const accounts: Search = async ({ db, actor }, q) => {
  const seesAll = can(actor, "users:manage");
  const list = seesAll ? "/adminpannel/users" : "/adminpannel/students";
  const sort = { by: "joined", direction: "desc" } as const;
  const found = await findAccounts(
    db,
    { q, sort, among: seesAll ? undefined : ["student"] },
    firstFew,
  );
  const rows = found.rows.map(({ id, name, phone, email, roles }) => ({
    name,
    detail: line(phone && formatPhone(phone), email, roles.at(-1) ?? null),
    to: `${list}/${id}`,
  }));
  return { label: seesAll ? "Accounts" : "Students", list, total: found.total, rows };
};

const courses: Search = async ({ db, actor }, q) => {
  const edits = can(actor, "content:edit");
  const list = edits ? "/adminpannel/content/courses" : "/courses";
  const matching = db
    .selectFrom("courses")
    .select(["id", "title", "status", "pricePaise"])
    .where(contains("courses.searchText", q))
    .orderBy("position")
    .orderBy("id");
  const allowed = edits ? matching : matching.where("status", "in", visibleStatuses);
  const found = await fetchPage(allowed, firstFew);
  const rows = found.rows.map(({ id, title, status, pricePaise }) => ({
    name: title.en,
    detail: line(formatRupees(pricePaise), status.replace("_", " ")),
    to: edits ? `${list}/${id}` : coursePath(id),
  }));
  return { label: "Courses", list, total: found.total, rows };
};

export const searchOffice = query({
  name: "search-office",
  summary: "The first few leads, accounts and courses that match, of those that the caller may see",
  access: "office:enter",
  input: z.object({ q: pageFields.q }),
  async run({ q }, context) {
    const groups: Matches[] = [];
    if (q) for (const search of [leads, accounts, courses]) groups.push(await search(context, q));
    return { q, groups: groups.filter(({ total }) => total > 0) };
  },
});
