import { markContentChanged } from "~/platform/content-version";
import type { PersonalData } from "~/platform/personal-data";

export const reviewData: PersonalData = {
  tables: ["reviews"],
  async export({ db }, { personId }) {
    const reviews = await db
      .selectFrom("reviews")
      .select(["courseId", "status", "rating", "name", "text", "writtenAt"])
      .where("personId", "=", personId)
      .orderBy("id")
      .execute();
    return { reviews };
  },
  async erase({ db }, { personId }) {
    const { numDeletedRows } = await db
      .deleteFrom("reviews")
      .where("personId", "=", personId)
      .executeTakeFirstOrThrow();
    if (numDeletedRows > 0) await markContentChanged(db);
  },
};
