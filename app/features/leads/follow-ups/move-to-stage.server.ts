import type { LostReason, Stage } from "~/db/tables/leads";
import { AppError } from "~/lib/errors";
import type { Context } from "~/platform/operation";
import type { Lead } from "../leads-matching.server";
import { furthestOf, stages } from "../stages";

/** The one way to change a stage. An admitted or lost lead leaves the follow-up list. */
export async function moveToStage(
  { db, now }: Context,
  lead: Lead,
  stage: Stage,
  lostReason?: LostReason,
) {
  if (stage === lead.stage) return;
  if (!stages[lead.stage].next.includes(stage)) {
    const message = `A lead cannot go from ${stages[lead.stage].label} to ${stages[stage].label}.`;
    throw new AppError("conflict", { message });
  }
  // An admission that is taken back must not stay in the funnel.
  const reached = lead.stage === "admitted" ? "new" : lead.furthestStage;
  const isClosed = stage === "admitted" || stage === "lost";
  await db
    .updateTable("leads")
    .set({
      stage,
      stageChangedAt: now,
      furthestStage: furthestOf(reached, stage),
      lostReason: stage === "lost" ? (lostReason ?? "other") : null,
      ...(isClosed && { followUpOn: null, demoAt: null, isUnanswered: false }),
    })
    .where("id", "=", lead.id)
    .execute();
}
