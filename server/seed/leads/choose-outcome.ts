import type { LostReason, Stage } from "~/db/tables/leads";
import type { Outcome } from "~/features/leads/follow-ups/outcomes";
import type { Chance } from "../chance";

/** Of calls at each stage. About one lead in five ends up admitted. */
const odds: Partial<Record<Stage, Partial<Record<Outcome, number>>>> = {
  new: { no_answer: 22, call_back: 38, interested: 26, lost: 18 },
  contacted: { interested: 45, message_sent: 8, no_answer: 7, lost: 40 },
  interested: { demo_booked: 42, admitted: 6, message_sent: 10, lost: 42 },
  demo: { admitted: 55, call_back: 10, lost: 35 },
};

export function chooseOutcome(
  chance: Chance,
  { stage, demoAt }: { stage: Stage; demoAt: Date | null },
  coldness: number,
): Outcome {
  if (demoAt) return chance.weighted({ demo_attended: 4, demo_missed: 1 });
  const usual = odds[stage];
  return chance.weighted<Outcome>({ ...usual, lost: (usual?.lost ?? 1) * coldness });
}

export function chooseLostReason(chance: Chance, stage: Stage): LostReason {
  if (stage === "new")
    return chance.weighted({ unreachable: 5, wrong_number: 2, not_interested: 3 });
  return chance.weighted({
    fees: 30,
    not_interested: 20,
    elsewhere: 18,
    timing: 16,
    distance: 11,
    other: 5,
  });
}
