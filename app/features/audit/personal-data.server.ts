import { sql } from "kysely";
import type { PersonalData } from "~/platform/personal-data";

/** Entries stay. They name a person by number, so only the network address has to go. */
export const auditData: PersonalData = {
  tables: ["auditLog"],
  async export({ db }, { personId }) {
    return {
      staffActions: await db
        .selectFrom("auditLog")
        .select(["operation", "address", "createdAt"])
        .where("personId", "=", personId)
        .orderBy("id")
        .execute(),
    };
  },
  async erase({ db }, { personId }) {
    await db
      .updateTable("auditLog")
      .set({ address: "", searchText: sql`replace(search_text, lower(address), '')` })
      .where("personId", "=", personId)
      .execute();
  },
};
