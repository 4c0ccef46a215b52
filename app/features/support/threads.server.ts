import type { Db } from "~/db/connection";
import { notFound } from "~/lib/errors";
import { text } from "~/lib/fields";
import { searchTextOf } from "~/lib/search-text";
import { m } from "~/paraglide/messages.js";
import type { ContextFor } from "~/platform/operation";

type Writing = ContextFor<"signed-in">;

export const subjectField = text({ required: m.support_subject_required, max: 120 });
export const messageField = text({
  required: m.support_message_required,
  max: 4000,
  multiline: true,
});

/** Every request with its asker's name. The caller decides who may read which. */
export function selectRequests(db: Db) {
  return db
    .selectFrom("supportRequests")
    .innerJoin("people", "people.id", "supportRequests.personId")
    .select(["supportRequests.id", "personId", "people.name", "subject", "status"])
    .select(["supportRequests.locale", "updatedAt"]);
}

/** With `askerId`, someone else's request is not found. */
export function findRequest(db: Db, id: number, askerId?: number) {
  const request = selectRequests(db).where("supportRequests.id", "=", id);
  const allowed = askerId === undefined ? request : request.where("personId", "=", askerId);
  return allowed.executeTakeFirstOrThrow(notFound);
}
export type SupportRequest = Awaited<ReturnType<typeof findRequest>>;

export function readMessages(db: Db, requestId: number) {
  return db
    .selectFrom("supportMessages as messages")
    .innerJoin("people", "people.id", "messages.authorId")
    .select(["messages.id", "people.name as author", "isFromStaff", "text", "messages.createdAt"])
    .where("requestId", "=", requestId)
    .orderBy("messages.id")
    .execute();
}
export type SupportMessage = Awaited<ReturnType<typeof readMessages>>[number];

export async function openRequest(context: Writing, subject: string, message: string) {
  const { db, now, actor, locale } = context;
  const { id } = await db
    .insertInto("supportRequests")
    .values({
      personId: actor.personId,
      subject,
      status: "waiting",
      locale,
      searchText: searchTextOf(subject, actor.name),
      createdAt: now,
      updatedAt: now,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  await addMessage(context, id, message, false);
  return id;
}

/** Writing again while waiting does not send the asker to the back of the queue. */
export async function addFollowUp(context: Writing, request: SupportRequest, message: string) {
  const { db, now, locale } = context;
  const updatedAt = request.status === "waiting" ? request.updatedAt : now;
  await addMessage(context, request.id, message, false);
  await db
    .updateTable("supportRequests")
    .set({ status: "waiting", locale, updatedAt })
    .where("id", "=", request.id)
    .execute();
}

export async function addAnswer(context: Writing, id: number, message: string, closes: boolean) {
  await addMessage(context, id, message, true);
  await context.db
    .updateTable("supportRequests")
    .set({ status: closes ? "closed" : "answered", updatedAt: context.now })
    .where("id", "=", id)
    .execute();
}

async function addMessage(context: Writing, requestId: number, text: string, isFromStaff: boolean) {
  const { db, now, actor } = context;
  await db
    .insertInto("supportMessages")
    .values({ requestId, authorId: actor.personId, isFromStaff, text, createdAt: now })
    .execute();
}

/** How mail to staff names a request, and so how erasure finds that mail. */
export const mailTagOf = (id: number) => `Support request #${id} `;
