import { sql } from "kysely";
import { isPostgres } from "~/db/connection";
import { internalCaller } from "~/platform/caller";
import { perform } from "~/platform/perform";
import { openSite } from "../open-site";
import { describeLogins, issueLogins } from "../seed/issue-logins";
import { seedSite } from "../seed/seed-site";
import type { SizeName } from "../seed/sizes";

export async function seed({ size }: { size: SizeName }): Promise<void> {
  const app = await openSite();
  try {
    await perform(seedSite, { size }, internalCaller(app));
    const logins = await perform(issueLogins, {}, internalCaller(app));
    // Until it next looks for itself, PostgreSQL would plan queries as if the tables were empty.
    if (isPostgres(app.db)) await sql`analyze`.execute(app.db);
    console.log("Filled the site with a made-up year. These passwords are shown only once:\n");
    console.log(describeLogins(logins));
  } finally {
    await app.close();
  }
}
