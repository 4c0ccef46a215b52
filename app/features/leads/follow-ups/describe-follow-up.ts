import { daysBetween, formatDay } from "~/lib/days";
import type { Tone } from "~/ui/badge";
import type { LeadRow } from "../lead-rows.server";

/** A follow-up's day as a counsellor would say it. */
export function describeDue(day: string, today: string): string {
  const days = daysBetween(today, day);
  if (days < 0) return `${-days} ${days === -1 ? "day" : "days"} late`;
  return ["Today", "Tomorrow"][days] ?? formatDay(day);
}

/** Why a lead is on today's list. */
export function describeWaiting(
  lead: LeadRow,
  today: string,
): { what: string; tone: Tone; late?: string } {
  const { followUpOn, isUnanswered, stage, demoOn } = lead;
  const late = followUpOn && followUpOn < today ? describeDue(followUpOn, today) : undefined;
  if (demoOn === today) return { what: "Demo today", tone: "success" };
  if (isUnanswered)
    return { what: stage === "new" ? "New lead" : "Enquired again", tone: "warning", late };
  return late ? { what: "Overdue", tone: "danger", late } : { what: "Follow-up", tone: "info" };
}

const modes: Record<string, string> = {
  Phone_call: "by phone",
  Email: "by email",
  WhatsApp: "by WhatsApp",
};

/** "Morning (9 AM - 12 PM), by WhatsApp", or as much of it as they said. */
export function describePreference({
  contactTime,
  contactMode,
}: Pick<LeadRow, "contactTime" | "contactMode">) {
  const said = [contactTime, contactMode && modes[contactMode]].filter(Boolean).join(", ");
  return said.replace(/^b/, "B");
}
