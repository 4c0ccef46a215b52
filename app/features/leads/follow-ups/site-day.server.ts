import { companySettings } from "~/features/company/company-settings.server";
import { dayOf } from "~/lib/dates";
import { addDays, instantAt } from "~/lib/days";
import type { Context } from "~/platform/operation";

/** Today in the site's zone, wherever the server is. */
export async function siteDay({ db, now }: Context) {
  const { timeZone, name: companyName } = await companySettings.read(db);
  const today = dayOf(now, timeZone);
  /** The midnight that begins today, or a day so many days away. */
  const midnight = (days = 0) => instantAt(addDays(today, days), "00:00", timeZone);
  return { today, midnight, timeZone, companyName };
}

export type SiteDay = Awaited<ReturnType<typeof siteDay>>;
