import type { Db } from "~/db/connection";
import { readInOrder } from "~/db/queries";
import { dayOf, formatInstant } from "~/lib/dates";
import { translate } from "~/lib/locale";
import type { ContextFor } from "~/platform/operation";
import type { SiteDay } from "./follow-ups/site-day.server";
import { whatsappMessage } from "./follow-ups/whatsapp-message";
import { hasName } from "./lead-choices";
import { activeOwners } from "./owners/owners.server";

export function leadRows(db: Db, ids: number[]) {
  return db
    .selectFrom("leads")
    .leftJoin(activeOwners(db).select("users.name").as("owners"), "owners.id", "leads.ownerId")
    .leftJoin("courses", "courses.id", "leads.courseId")
    .select(["leads.id", "leads.name", "leads.phone", "leads.email", "locale", "about", "source"])
    .select(["stage", "lostReason", "followUpOn", "isUnanswered", "demoAt", "lastEnquiryAt"])
    .select(["contactMode", "contactTime", "courses.title as courseTitle"])
    .select(["owners.id as ownerId", "owners.name as ownerName"])
    .select((eb) =>
      eb
        .selectFrom("timelineEvents as events")
        .select("note")
        .whereRef("events.personId", "=", "leads.personId")
        .where("note", "is not", null)
        .orderBy("events.id", "desc")
        .limit(1)
        .as("lastNote"),
    )
    .where("leads.id", "in", ids);
}

/** What the screens show of leads that `leadsMatching` has found, in the order found. */
export async function describeLeads(
  { db, now, actor }: ContextFor<"leads:read">,
  { timeZone, companyName }: SiteDay,
  found: { id: number }[],
) {
  const ids = found.map(({ id }) => id);
  const rows = await readInOrder(ids, () => leadRows(db, ids).execute());
  return rows.map(({ courseTitle, ...lead }) => {
    const { locale, demoAt } = lead;
    const whatsappDraft = whatsappMessage(locale, {
      name: hasName(lead) ? lead.name : undefined,
      sender: actor.name,
      company: companyName,
      about: courseTitle ? translate(courseTitle, locale) : lead.about,
      demo:
        demoAt && demoAt > now
          ? formatInstant(demoAt, { style: "dateTime", locale, timeZone })
          : undefined,
    });
    return { ...lead, whatsappDraft, demoOn: demoAt && dayOf(demoAt, timeZone) };
  });
}

export type LeadRow = Awaited<ReturnType<typeof describeLeads>>[number];
