import { sql } from "kysely";
import { z } from "zod";
import { leadsMatching } from "~/features/leads/leads-matching.server";
import { leadPath } from "~/features/leads/paths";
import { addSeconds } from "~/lib/dates";
import { wholeNumber } from "~/lib/fields";
import { can } from "~/lib/permissions";
import { type ContextFor, query } from "~/platform/operation";
import { phrases } from "./phrases";

export interface Activity {
  id: string;
  text: string;
  /** The lead that it happened with. */
  lead?: { name: string; to: string };
  /** Who did it, where the text does not say. */
  by?: string | null;
  at: Date;
}

type Reading = ContextFor<"office:enter">;

const monthBefore = (now: Date) => addSeconds(now, -30 * 24 * 3600);

export const getRecentActivity = query({
  name: "get-recent-activity",
  summary: "The last 30 days' work, in plain words, as far as this member of staff may see it",
  access: "office:enter",
  input: z.object({ limit: wholeNumber({ min: 1, max: 50 }).default(15) }),
  async run({ limit }, context) {
    const all = [...(await staffActions(context, limit)), ...(await leadEvents(context, limit))];
    return all.sort((a, b) => b.at.getTime() - a.at.getTime()).slice(0, limit);
  },
});

/** Those who may not read the audit log see only what they did themselves. */
async function staffActions({ db, now, actor }: Reading, limit: number): Promise<Activity[]> {
  let entries = db
    .selectFrom("auditLog")
    .leftJoin("people as actor", "actor.id", "auditLog.personId")
    .leftJoin("people as subject", "subject.id", "auditLog.subjectId")
    .select(["auditLog.id", "auditLog.createdAt", "operation", "apiKeyId"])
    .select(["actor.name", "subject.name as subjectName"])
    .where("auditLog.createdAt", ">=", monthBefore(now))
    .where("operation", "in", Object.keys(phrases));
  if (!can(actor, "audit:read")) {
    entries = actor.apiKeyId
      ? entries.where("apiKeyId", "=", actor.apiKeyId)
      : entries.where("auditLog.personId", "=", actor.personId).where("apiKeyId", "is", null);
  }
  const rows = await entries
    .orderBy("auditLog.createdAt", "desc")
    .orderBy("auditLog.id", "desc")
    .limit(limit)
    .execute();
  return rows.map(({ id, createdAt, operation, apiKeyId, name, subjectName }) => {
    const deed = phrases[operation]?.replace("{}", () => subjectName ?? "someone");
    return { id: `audit ${id}`, text: `${apiKeyId ? "A program" : name} ${deed}`, at: createdAt };
  });
}

async function leadEvents({ db, now, actor }: Reading, limit: number): Promise<Activity[]> {
  if (!can(actor, "leads:read")) return [];
  // Asked of each event from the newest back, so the work ends as soon as enough are found.
  const visibleLead = leadsMatching(db, {}, actor)
    .select("leads.id")
    .where("leads.personId", "=", sql.ref<number>("events.personId"));
  const latest = db
    .selectFrom("timelineEvents as events")
    .select(["events.id", "events.personId", "summary", "authorId", "events.createdAt"])
    .where("events.createdAt", ">=", monthBefore(now))
    .where(sql`(${visibleLead})`, "is not", null)
    .orderBy("events.createdAt", "desc")
    .orderBy("events.id", "desc")
    .limit(limit);
  const rows = await db
    .selectFrom(latest.as("latest"))
    .innerJoin("leads", "leads.personId", "latest.personId")
    .leftJoin("users", "users.id", "latest.authorId")
    .select(["latest.id", "summary", "latest.createdAt", "users.name as by"])
    .select(["leads.id as leadId", "leads.name"])
    .orderBy("latest.id", "desc")
    .execute();
  return rows.map(({ id, summary, createdAt, by, leadId, name }) => ({
    id: `timeline ${id}`,
    text: summary,
    lead: { name, to: leadPath(leadId) },
    by,
    at: createdAt,
  }));
}
