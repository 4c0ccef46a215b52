import { z } from "zod";
import { id } from "~/lib/fields";
import { can } from "~/lib/permissions";
import { type ContextFor, command } from "~/platform/operation";
import { findLead, type Lead } from "../leads-matching.server";
import { assign } from "./assign.server";

export const takeLead = command({
  name: "take-lead",
  summary: "Become the owner of an unassigned lead",
  access: "leads:work",
  input: z.object({ id: id() }),
  async run({ id }, context) {
    await take(context, await findLead(context, id));
    return { id };
  },
});

async function take(context: ContextFor<"leads:work">, lead: Lead) {
  const { userId, name } = context.actor;
  if (lead.ownerId !== userId) await assign(context, [lead], { id: userId, name });
}

/** A counsellor who calls an unassigned lead keeps it, so that no colleague calls again. */
export async function claimIfUnassigned(context: ContextFor<"leads:work">, lead: Lead) {
  if (!can(context.actor, "leads:manage")) await take(context, lead);
}
