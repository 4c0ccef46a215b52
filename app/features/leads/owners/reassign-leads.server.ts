import { z } from "zod";
import type { Db } from "~/db/connection";
import { AppError, invalidField } from "~/lib/errors";
import { checkbox, id, listOf, text } from "~/lib/fields";
import { limits } from "~/lib/limits";
import { formatCount } from "~/lib/money";
import { command } from "~/platform/operation";
import { inTurn, unassigned } from "../lead-choices";
import { leadFilters, leadsMatching } from "../leads-matching.server";
import { assign } from "./assign.server";
import { findOwner, takeTurns } from "./owners.server";

/** More would hold up the site's other writes. */
const mostAtOnce = 5000;

export const reassignLeads = command({
  name: "reassign-leads",
  summary: `Give the leads in ids, or with everyMatch all that pass the filters, to a login, to "${inTurn}" or to "${unassigned}"`,
  access: "leads:manage",
  input: z.object({
    to: text({ required: () => "Choose who gets the leads" }),
    ids: listOf(id(), limits.listLength),
    everyMatch: checkbox(),
    ...leadFilters,
  }),
  audit: ({ to, everyMatch }) => ({ to, everyMatch }),
  async run({ to, ids, everyMatch, ...filters }, context) {
    const { db, actor } = context;
    if (!everyMatch && ids.length === 0) throw invalidField("ids", "Select at least one lead");
    const chosen = everyMatch
      ? leadsMatching(db, filters, actor)
      : leadsMatching(db, {}, actor).where("leads.id", "in", ids);
    const leads = await chosen
      .select(["id", "personId", "ownerId"])
      .orderBy("id")
      .limit(mostAtOnce + 1)
      .execute();
    if (leads.length > mostAtOnce) {
      const message = `At most ${formatCount(mostAtOnce)} leads can be reassigned at once. Narrow the filters.`;
      throw new AppError("too_large", { message });
    }

    const owners = await ownersFor(db, to, leads.length);
    for (const owner of new Set(owners)) {
      const theirs = leads.filter(
        ({ ownerId }, at) => owners[at] === owner && ownerId !== (owner?.id ?? null),
      );
      await assign(context, theirs, owner);
    }
    return { count: leads.length };
  },
});

/** The new owner of each of `count` leads. */
async function ownersFor(db: Db, to: string, count: number) {
  if (to === inTurn) {
    const turns = await takeTurns(db, count);
    if (turns.length < count)
      throw invalidField("to", "There is no active counsellor to share them among");
    return turns;
  }
  const owner = await findOwner(db, to);
  if (!owner && to !== unassigned) throw invalidField("to", "That person cannot work leads");
  return Array.from({ length: count }, () => owner);
}
