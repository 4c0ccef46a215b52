// One history for each person. Any feature adds to it, inside its own transaction.
import type { Db } from "~/db/connection";
import { inChunks } from "~/db/queries";
import type { TimelineKind } from "~/db/tables/timeline";
import { limits } from "~/lib/limits";
import type { Actor } from "~/platform/caller";
import type { Context } from "~/platform/operation";

export interface NewEvent {
  personId: number;
  kind: TimelineKind;
  summary: string;
  note?: string;
}

/** Who is writing: a member of staff, or the site itself. */
export type Authored = Context & { actor?: Actor | null };

export async function addToTimeline({ db, now, actor }: Authored, events: NewEvent | NewEvent[]) {
  const rows = [events]
    .flat()
    .map((event) => ({ ...event, authorId: actor?.userId, createdAt: now }));
  for (const chunk of inChunks(rows)) await db.insertInto("timelineEvents").values(chunk).execute();
}

/** The latest first. The caller decides who may read it. */
export function readTimeline(db: Db, personId: number) {
  return db
    .selectFrom("timelineEvents as events")
    .leftJoin("users", "users.id", "events.authorId")
    .select(["events.id", "kind", "summary", "note", "events.createdAt", "users.name as author"])
    .where("events.personId", "=", personId)
    .orderBy("events.id", "desc")
    .limit(limits.listLength)
    .execute();
}

export type TimelineEvent = Awaited<ReturnType<typeof readTimeline>>[number];

/** Gives one person's events to another: those named, or else all. */
export async function moveTimeline(db: Db, from: number, to: number, eventIds?: number[]) {
  if (eventIds?.length === 0) return;
  const move = db.updateTable("timelineEvents").set({ personId: to }).where("personId", "=", from);
  await (eventIds ? move.where("id", "in", eventIds) : move).execute();
}

export async function eraseTimeline(db: Db, personId: number): Promise<void> {
  await db.deleteFrom("timelineEvents").where("personId", "=", personId).execute();
}
