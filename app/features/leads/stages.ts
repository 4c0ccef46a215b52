import type { LostReason, Stage } from "~/db/tables/leads";
import type { Tone } from "~/ui/badge";

/** Each stage, and the stages that a lead may go to from it. */
export const stages: Record<Stage, { label: string; tone: Tone; next: Stage[] }> = {
  new: {
    label: "New",
    tone: "warning",
    next: ["contacted", "interested", "demo", "admitted", "lost"],
  },
  contacted: {
    label: "Contacted",
    tone: "neutral",
    next: ["interested", "demo", "admitted", "lost"],
  },
  interested: { label: "Interested", tone: "info", next: ["demo", "admitted", "lost"] },
  demo: { label: "Demo", tone: "info", next: ["interested", "admitted", "lost"] },
  admitted: { label: "Admitted", tone: "success", next: ["interested"] },
  lost: {
    label: "Lost",
    tone: "danger",
    next: ["new", "contacted", "interested", "demo", "admitted"],
  },
};
export const stageNames = Object.keys(stages) as Stage[];

/** The way to an admission, in order. */
export const funnel = ["new", "contacted", "interested", "demo", "admitted"] as const;
type Step = (typeof funnel)[number];

/** A stage's place in the funnel. Lost comes before them all. */
export const rankOf = (stage: Stage) => funnel.indexOf(stage as Step);

export function furthestOf(reached: Step, stage: Stage): Step {
  return stage !== "lost" && rankOf(stage) > rankOf(reached) ? stage : reached;
}

export const lostReasons: Record<LostReason, string> = {
  fees: "Fees too high",
  timing: "Timing does not suit",
  distance: "Too far away",
  elsewhere: "Joined elsewhere",
  not_interested: "No longer interested",
  unreachable: "Could not be reached",
  wrong_number: "Wrong number or spam",
  other: "Another reason",
};
export const lostReasonNames = Object.keys(lostReasons) as LostReason[];
