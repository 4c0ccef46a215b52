import { json } from "~/db/columns";
import { pictureKey } from "~/lib/uploads";
import { m } from "~/paraglide/messages.js";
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
  // The row stays, nameless, because a course must have a tutor.
  async erase(context, { personId }) {
    const profiles = await tutorProfilesOf(context, personId);
    if (profiles.length === 0) return;
    for (const { picture } of profiles) await discardFile(context, picture && pictureKey(picture));

    const name = json({
      en: m.erase_former_tutor({}, { locale: "en" }),
      hi: m.erase_former_tutor({}, { locale: "hi" }),
    });
    const blank = json({ en: "" });
    await context.db
      .updateTable("tutors")
      .set({ name, headline: blank, bio: blank, picture: null, searchText: "", personId: null })
      .where("personId", "=", personId)
      .execute();
    await markContentChanged(context.db);
  },
};
