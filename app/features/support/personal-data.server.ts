import type { Db } from "~/db/connection";
import { forgetMailAbout } from "~/platform/mail/forget-mail";
import type { PersonalData } from "~/platform/personal-data";
import { mailTagOf } from "./threads.server";

function messagesFor(db: Db, personId: number) {
  return db
    .selectFrom("supportMessages as messages")
    .innerJoin("supportRequests", "supportRequests.id", "messages.requestId")
    .select(["requestId", "subject", "status", "isFromStaff", "text", "messages.createdAt"])
    .where("personId", "=", personId)
    .orderBy("requestId")
    .orderBy("messages.id")
    .execute();
}

/** What a member of staff wrote in someone else's thread is the asker's, and stays without a name. */
export const supportData: PersonalData = {
  tables: ["supportRequests", "supportMessages"],
  export: async ({ db }, { personId }) => ({ supportMessages: await messagesFor(db, personId) }),
  async erase({ db }, { personId }) {
    for (const { requestId, createdAt } of await messagesFor(db, personId)) {
      await forgetMailAbout(db, { name: mailTagOf(requestId), createdAt });
    }
    await db.deleteFrom("supportRequests").where("personId", "=", personId).execute();
  },
};
