import { pictureKey } from "~/lib/uploads";
import { markContentChanged } from "~/platform/content-version";
import { discardFile } from "~/platform/files/lifecycle";
import type { Context } from "~/platform/operation";
import type { PersonalData } from "~/platform/personal-data";

function tutorProfilesOf({ db }: Context, personId: number) {
  return db
    .selectFrom("tutors")
    .select(["name", "headline", "bio", "picture"])
    .where("personId", "=", personId)
    .execute();
}

export const tutorData: PersonalData = {
  tables: ["tutors"],
  export: async (context, { personId }) => ({
    tutorProfiles: await tutorProfilesOf(context, personId),
  }),
  async erase(context, { personId }) {
    const profiles = await tutorProfilesOf(context, personId);
    if (profiles.length === 0) return;
    for (const { picture } of profiles) await discardFile(context, picture && pictureKey(picture));
    await context.db.deleteFrom("tutors").where("personId", "=", personId).execute();
    await markContentChanged(context.db);
  },
};
