import type { LostReason } from "~/db/tables/leads";
import { formatInstant } from "~/lib/dates";
import { formatDay } from "~/lib/days";
import { lostReasons } from "../stages";
import { type Outcome, outcomes } from "./outcomes";

interface Result {
  /** The demo that this outcome booked. */
  booked: Date | null;
  followUpOn: string | null;
  lostReason?: LostReason | null;
  timeZone: string;
}

/** The line that an outcome leaves on the timeline. */
export function describeOutcome(outcome: Outcome, result: Result): string {
  const { booked, followUpOn, lostReason, timeZone } = result;
  const { label } = outcomes[outcome];
  if (booked) {
    return `${label} for ${formatInstant(booked, { style: "dateTime", locale: "en", timeZone })}`;
  }
  if (followUpOn) return `${label}. Next follow-up on ${formatDay(followUpOn)}`;
  if (outcome === "lost" && lostReason) return `${label}: ${lostReasons[lostReason].toLowerCase()}`;
  return label;
}
