import type { PersonalData } from "~/platform/personal-data";
import { profileColumns, readProfile } from "./people.server";

const noDetails = Object.fromEntries(profileColumns.map((column) => [column, null]));

export const peopleData: PersonalData = {
  // Consents stay: they hold no detail, and show that the data was lawfully kept while it was.
  tables: ["people", "consents"],
  async export({ db }, { personId }) {
    return {
      profile: await readProfile(db, personId),
      consents: await db
        .selectFrom("consents")
        .select(["kind", "version", "given", "at"])
        .where("personId", "=", personId)
        .orderBy("id")
        .execute(),
    };
  },
  // The row stays, empty, for the records that must outlive the person's details.
  async erase({ db, now }, { personId }) {
    await db
      .updateTable("people")
      .set({ ...noDetails, name: "Deleted person", locale: "en", searchText: "", erasedAt: now })
      .where("id", "=", personId)
      .execute();
  },
};
