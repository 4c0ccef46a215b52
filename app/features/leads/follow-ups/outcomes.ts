import type { Stage } from "~/db/tables/leads";
import type { TimelineKind } from "~/db/tables/timeline";
import { addDays } from "~/lib/days";
import { rankOf } from "../stages";

interface Standing {
  stage: Stage;
  demoAt: Date | null;
  followUpOn: string | null;
}

interface Rule {
  label: string;
  /** `contact` unless given. */
  kind?: TimelineKind;
  /** The stage that it brings a lead up to. One that is further on stays where it is. */
  raisesTo?: Stage;
  /** The one stage that it takes a lead back from, to Interested. */
  undoes?: Stage;
  /** Until the next follow-up, unless a date is chosen. Without it, none is planned. */
  days?: number;
  isOffered?(lead: Standing): boolean;
}

const isNot =
  (...excluded: Stage[]) =>
  ({ stage }: Standing) =>
    !excluded.includes(stage);
const hasDemo = ({ demoAt }: Standing) => demoAt !== null;

const table = {
  no_answer: { label: "No answer", days: 1, isOffered: isNot("lost") },
  call_back: { label: "Call back", raisesTo: "contacted", days: 2 },
  interested: { label: "Interested", raisesTo: "interested", days: 3 },
  message_sent: { label: "Message sent", days: 2, isOffered: isNot("lost") },
  demo_booked: { label: "Demo booked", kind: "demo", raisesTo: "demo" },
  demo_attended: { label: "Demo attended", kind: "demo", days: 1, isOffered: hasDemo },
  demo_missed: {
    label: "Demo missed or cancelled",
    kind: "demo",
    undoes: "demo",
    days: 1,
    isOffered: hasDemo,
  },
  admitted: {
    label: "Admitted",
    kind: "admission",
    raisesTo: "admitted",
    isOffered: isNot("admitted"),
  },
  lost: { label: "Lost", kind: "lost", isOffered: isNot("admitted", "lost") },
  settled: {
    label: "Nothing more to do",
    isOffered: ({ stage, followUpOn }) => stage === "admitted" && followUpOn !== null,
  },
  not_admitted: {
    label: "Not admitted after all",
    kind: "change",
    undoes: "admitted",
    days: 1,
    isOffered: ({ stage }) => stage === "admitted",
  },
} satisfies Record<string, Rule>;

export type Outcome = keyof typeof table;
/** What can come of a call, and what each does to the lead. */
export const outcomes: Record<Outcome, Rule> = table;
export const outcomeNames = Object.keys(table) as Outcome[];

export function outcomesFor(lead: Standing): Outcome[] {
  return outcomeNames.filter((name) => outcomes[name].isOffered?.(lead) ?? true);
}

export function stageAfter(stage: Stage, outcome: Outcome): Stage {
  const { raisesTo, undoes } = outcomes[outcome];
  if (outcome === "lost") return "lost";
  if (undoes === stage) return "interested";
  return raisesTo && rankOf(raisesTo) > rankOf(stage) ? raisesTo : stage;
}

/** The day chosen, or else the outcome's usual one; but never past a demo that is still to come. */
export function nextFollowUp(
  outcome: Outcome,
  days: { today: string; chosen?: string; demoOn?: string },
) {
  const { today, chosen, demoOn } = days;
  const wait = outcomes[outcome].days;
  if (outcome === "demo_booked") return demoOn ?? null;
  if (wait === undefined) return null;
  const next = chosen ?? addDays(today, wait);
  return demoOn && demoOn > today && demoOn < next ? demoOn : next;
}
