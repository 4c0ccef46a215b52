import { type Selectable, sql } from "kysely";
import type { z } from "zod";
import type { Db } from "~/db/connection";
import { contains } from "~/db/queries";
import type { Tables } from "~/db/tables";
import { notFound } from "~/lib/errors";
import { choice, id, optional, text } from "~/lib/fields";
import { can } from "~/lib/permissions";
import { parsePhone, toAsciiDigits } from "~/lib/phone";
import type { Actor } from "~/platform/caller";
import { unassigned } from "./lead-choices";
import { activeOwners } from "./owners/owners.server";
import { stageNames } from "./stages";

export const leadFilters = {
  q: optional(text()),
  /** "open" is any stage but admitted and lost. */
  stage: optional(choice(["open", ...stageNames])),
  owner: optional(text()),
  branch: optional(id()),
  source: optional(text()),
};
export type LeadFilters = z.output<z.ZodObject<typeof leadFilters>>;

export type Lead = Selectable<Tables["leads"]>;

/**
 * The leads that this actor may see and that pass the filters, with nothing selected yet. Every
 * list, figure and search starts here: a counsellor has their own and the unassigned, no others.
 */
export function leadsMatching(
  db: Db,
  filters: LeadFilters,
  actor: Pick<Actor, "userId" | "roles"> | "internal",
) {
  const { q, stage, owner, branch, source } = filters;
  const ownerId = sql<string>`coalesce(${sql.ref("leads.ownerId")}, '')`;
  let leads = db.selectFrom("leads");

  if (actor !== "internal" && !can(actor, "leads:manage")) {
    leads = can(actor, "leads:read")
      ? leads.where(ownerId, "not in", activeOwners(db).where("users.id", "!=", actor.userId))
      : leads.where(sql.lit(false));
  }
  if (owner === unassigned) leads = leads.where(ownerId, "not in", activeOwners(db));
  else if (owner) leads = leads.where(ownerId, "=", owner);
  if (stage === "open") leads = leads.where("leads.stage", "not in", ["admitted", "lost"]);
  else if (stage) leads = leads.where("leads.stage", "=", stage);
  if (branch) leads = leads.where("leads.branchId", "=", branch);
  // As an expression, so that the list's own index is read and not the chart's, which lacks the rest.
  if (source) leads = leads.where(sql<string>`${sql.ref("leads.source")} || ''`, "=", source);
  if (q) leads = leads.where(contains("leads.searchText", searchTermOf(q)));
  return leads;
}

/** Numbers are stored as bare digits, so part of one is searched for that way too. */
function searchTermOf(q: string): string {
  const digits = toAsciiDigits(q).replace(/^\+91|[\s()-]/g, "");
  return parsePhone(q) ?? (/^\d+$/.test(digits) ? digits : q);
}

/** Someone else's lead is not found. */
export function findLead({ db, actor }: { db: Db; actor: Actor }, leadId: number): Promise<Lead> {
  return leadsMatching(db, {}, actor)
    .selectAll()
    .where("leads.id", "=", leadId)
    .executeTakeFirstOrThrow(notFound);
}
