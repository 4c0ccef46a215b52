import { z } from "zod";
import { day } from "~/features/people/day-rule";
import { addToTimeline } from "~/features/people/timeline/timeline.server";
import { dayOf } from "~/lib/dates";
import { daysBetween, instantAt } from "~/lib/days";
import { AppError, invalidField } from "~/lib/errors";
import { choice, id, optional } from "~/lib/fields";
import { command } from "~/platform/operation";
import { findLead } from "../leads-matching.server";
import { claimIfUnassigned } from "../owners/take-lead.server";
import { lostReasonNames, stages } from "../stages";
import { noteRule } from "./add-note.server";
import { describeOutcome } from "./describe-outcome";
import { moveToStage } from "./move-to-stage.server";
import { nextFollowUp, outcomeNames, outcomes, outcomesFor, stageAfter } from "./outcomes";
import { type SiteDay, siteDay } from "./site-day.server";

const input = z.object({
  id: id(),
  outcome: choice(outcomeNames, () => "Choose what happened"),
  nextOn: optional(day()),
  demoOn: optional(day()),
  demoTime: optional(z.iso.time({ precision: -1, error: "Give the time as 16:30" })),
  lostReason: optional(choice(lostReasonNames)),
  note: optional(noteRule),
});

export const recordOutcome = command({
  name: "record-outcome",
  summary: "Note what came of a call, which sets the lead's stage and its next follow-up",
  access: "leads:work",
  input,
  audit: ({ outcome }) => ({ outcome }),
  async run(given, context) {
    const { id, outcome, lostReason, note } = given;
    const { label, kind = "contact", days } = outcomes[outcome];
    const lead = await findLead(context, id);
    if (!outcomesFor(lead).includes(outcome)) {
      const message = `"${label}" does not apply to this lead now. Its stage is ${stages[lead.stage].label}.`;
      throw new AppError("conflict", { message });
    }
    if (outcome === "lost" && !lostReason)
      throw invalidField("lostReason", "Choose why it was lost");

    const site = await siteDay(context);
    const { today, timeZone } = site;
    const chosen = days === undefined ? undefined : given.nextOn;
    if (chosen) checkAhead("nextOn", chosen, today);
    const booked = outcome === "demo_booked" ? demoInstant(given, site) : null;
    const keepsDemo = kind !== "demo" && days !== undefined;
    const demoAt = keepsDemo ? lead.demoAt : booked;
    const demoOn = demoAt ? dayOf(demoAt, timeZone) : undefined;
    const followUpOn = nextFollowUp(outcome, { today, chosen, demoOn });
    const stage = stageAfter(lead.stage, outcome);

    await claimIfUnassigned(context, lead);
    await moveToStage(context, lead, stage, lostReason);
    await context.db
      .updateTable("leads")
      .set({ followUpOn, demoAt, isUnanswered: false })
      .where("id", "=", id)
      .execute();

    const summary = describeOutcome(outcome, { booked, followUpOn, lostReason, timeZone });
    await addToTimeline(context, { personId: lead.personId, kind, summary, note });
    return { id, name: lead.name, stage, followUpOn, summary };
  },
});

/** A slip in the year would hide the lead for good. */
function checkAhead(field: string, chosen: string, today: string) {
  const days = daysBetween(today, chosen);
  if (days < 0) throw invalidField(field, "Choose today or a later day");
  if (days > 730) throw invalidField(field, "Choose a day within two years");
}

function demoInstant({ demoOn, demoTime }: z.output<typeof input>, { today, timeZone }: SiteDay) {
  if (!demoOn || !demoTime) {
    const fields = {
      ...(!demoOn && { demoOn: ["Choose the day of the demo"] }),
      ...(!demoTime && { demoTime: ["Choose the time of the demo"] }),
    };
    throw new AppError("invalid", { fields });
  }
  checkAhead("demoOn", demoOn, today);
  return instantAt(demoOn, demoTime, timeZone);
}
