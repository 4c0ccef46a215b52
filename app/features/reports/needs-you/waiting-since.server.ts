import { siteDay } from "~/features/leads/follow-ups/site-day.server";
import { dayOf } from "~/lib/dates";
import { formatDay } from "~/lib/days";
import type { Context } from "~/platform/operation";

export async function describeWaits(context: Context) {
  const { timeZone, today } = await siteDay(context);
  return (since: Date) => {
    const day = dayOf(since, timeZone);
    return day === today ? "Came today" : `Waiting since ${formatDay(day)}`;
  };
}
