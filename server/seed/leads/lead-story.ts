// Plays one lead's days by the rules that staff work with, so its timeline agrees with its stage.
import type { LostReason, Stage } from "~/db/tables/leads";
import { describeOutcome } from "~/features/leads/follow-ups/describe-outcome";
import {
  nextFollowUp,
  type Outcome,
  outcomes,
  stageAfter,
} from "~/features/leads/follow-ups/outcomes";
import { furthestOf } from "~/features/leads/stages";
import type { NewEvent } from "~/features/people/timeline/timeline.server";
import { addDays } from "~/lib/days";
import type { Seeding } from "../seeding";
import { chooseLostReason, chooseOutcome } from "./choose-outcome";
import { type Enquirer, makeEnquiry } from "./make-enquiry";
import { callNotes, laterNote, leadNotes } from "./wording";

/** Without an operation, it was the site's own doing. */
type Event = Omit<NewEvent, "personId"> & {
  createdAt: Date;
  operation?: string;
  outcome?: Outcome;
};

const hour = 60;

export function playLead(seeding: Seeding, enquirer: Enquirer, firstDay: string) {
  const { chance, calendar } = seeding;
  const { today, timeZone } = calendar;
  const { byHand, coldness } = enquirer.channel;
  const arrival = byHand
    ? chance.between(10 * hour, 17 * hour)
    : chance.between(7 * hour, 23 * hour);
  const createdAt = calendar.past(firstDay, arrival);
  const enquiries = byHand ? [] : [makeEnquiry(seeding, enquirer, firstDay, arrival)];
  const events: Event[] = [];
  const lead = {
    stage: "new" as Stage,
    furthestStage: furthestOf("new", "new"),
    lostReason: null as LostReason | null,
    followUpOn: firstDay as string | null,
    demoAt: null as Date | null,
    isUnanswered: true,
    createdAt,
    stageChangedAt: createdAt,
  };

  function moveTo(stage: Stage, at: Date) {
    if (stage === lead.stage) return;
    lead.lostReason = stage === "lost" ? chooseLostReason(chance, lead.stage) : null;
    lead.furthestStage = furthestOf(lead.furthestStage, stage);
    lead.stage = stage;
    lead.stageChangedAt = at;
  }

  function enquireAgain(day: string) {
    const enquiry = makeEnquiry(seeding, enquirer, day, chance.between(7 * hour, 9 * hour));
    enquiries.push(enquiry);
    lead.isUnanswered = true;
    if (lead.stage !== "lost") return;
    moveTo("new", enquiry.createdAt);
    lead.followUpOn = day;
    events.push({
      kind: "change",
      summary: "Reopened by a new enquiry",
      createdAt: enquiry.createdAt,
    });
  }

  function call(day: string, minute: number) {
    const at = calendar.past(day, minute);
    const outcome = chooseOutcome(chance, lead, coldness);
    const demoOn = outcome === "demo_booked" ? addDays(day, chance.between(1, 5)) : undefined;
    const isPutOff = outcome === "call_back" && chance.happens(0.35);
    const chosen = isPutOff ? addDays(day, chance.between(14, 45)) : undefined;
    moveTo(stageAfter(lead.stage, outcome), at);
    lead.followUpOn = nextFollowUp(outcome, { today: day, chosen, demoOn });
    lead.demoAt = demoOn ? calendar.planned(demoOn, chance.pick([11, 15, 17]) * hour) : null;
    lead.isUnanswered = false;

    const notes = chance.happens(0.4) ? callNotes[outcome] : undefined;
    events.push({
      kind: outcomes[outcome].kind ?? "contact",
      summary: describeOutcome(outcome, { ...lead, booked: lead.demoAt, timeZone }),
      note: isPutOff ? laterNote : notes && chance.pick(notes),
      createdAt: at,
      operation: "record-outcome",
      outcome,
    });
    if (outcome === "interested" && chance.happens(0.2)) {
      const note = chance.pick(leadNotes);
      events.push({
        kind: "note",
        summary: "Note",
        note,
        createdAt: at,
        operation: "add-lead-note",
      });
    }
  }

  while (lead.followUpOn) {
    const isFirst = events.length === 0;
    const hasComeAfterHours = isFirst && arrival > 17 * hour;
    const daysLate = !isFirst && chance.happens(0.22) ? chance.between(1, 9) : 0;
    const day = addDays(lead.followUpOn, hasComeAfterHours ? 1 : daysLate);
    if (day > today) break;
    if (!isFirst && !byHand && chance.happens(0.04)) enquireAgain(day);
    // Most of today's calls are left for whoever tries the site.
    if (day === today && (lead.demoAt || chance.happens(0.8))) break;

    const opening = isFirst && !hasComeAfterHours ? Math.max(arrival, 10 * hour) : 10 * hour;
    call(day, chance.between(lead.demoAt ? 18 * hour : opening + 5, 19 * hour));
    if (lead.stage === "lost" && !byHand && chance.happens(0.05)) {
      const later = addDays(day, chance.between(20, 120));
      if (later <= today) enquireAgain(later);
    }
  }
  return { lead, enquiries, events };
}
