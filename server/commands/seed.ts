import { inTransaction } from "~/db/connection";
import { countRows } from "~/db/queries";
import { markContentChanged } from "~/platform/content-version";
import { openSite } from "../open-site";
import { createChance } from "../seed/chance";
import { seedCourses } from "../seed/seed-courses";

const sizes = { small: { courses: 20 }, large: { courses: 1000 } };

export async function seed({ size }: { size: keyof typeof sizes }): Promise<void> {
  const app = await openSite();
  try {
    await inTransaction(app.db, async (db) => {
      if ((await countRows(db.selectFrom("people"))) > 0) {
        throw new Error("This site has records of people already. Seed an empty DATA_DIR instead.");
      }
      await seedCourses(db, createChance(1), sizes[size].courses);
      await markContentChanged(db);
    });
    console.log(`Filled ${app.config.dataDir} with made-up records.`);
  } finally {
    await app.close();
  }
}
