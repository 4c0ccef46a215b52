import type { PersonalData } from "~/platform/personal-data";

export const noticeData: PersonalData = {
  tables: ["notices"],
  async export({ db }, { personId }) {
    return {
      notices: await db
        .selectFrom("notices")
        .select(["text", "createdAt"])
        .where("authorId", "=", personId)
        .orderBy("id")
        .execute(),
    };
  },
  async erase({ db }, { personId }) {
    await db.deleteFrom("notices").where("authorId", "=", personId).execute();
  },
};
