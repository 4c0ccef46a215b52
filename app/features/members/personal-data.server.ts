import { discardFile } from "~/platform/files/lifecycle";
import { forgetMailAbout } from "~/platform/mail/forget-mail";
import type { Context } from "~/platform/operation";
import type { DataSubject, PersonalData } from "~/platform/personal-data";
import { describeApplication } from "./applications.server";

function applicationsOf({ db }: Context, { personId, confirmedEmail }: DataSubject) {
  return db
    .selectFrom("memberApplications")
    .selectAll()
    .where((eb) =>
      eb.or([
        eb("personId", "=", personId),
        ...(confirmedEmail ? [eb("email", "=", confirmedEmail).and("personId", "is", null)] : []),
      ]),
    )
    .orderBy("id")
    .execute();
}

export const memberData: PersonalData = {
  tables: ["memberApplications"],
  async export(context, subject) {
    const own = await applicationsOf(context, subject);
    return { memberApplications: own.map((sent) => describeApplication(context, sent)) };
  },
  async erase(context, subject) {
    for (const application of await applicationsOf(context, subject)) {
      await context.db.deleteFrom("memberApplications").where("id", "=", application.id).execute();
      await discardFile(context, application.documentKey);
      await forgetMailAbout(context.db, application);
    }
  },
};
