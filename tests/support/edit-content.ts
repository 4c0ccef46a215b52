import { join } from "node:path";
import { PostgresDialect } from "kysely";
import { connect } from "~/db/connection";
import { openPool } from "~/db/postgres-pool";
import { sqliteDialect } from "~/db/sqlite-dialect";
import { markContentChanged } from "~/platform/content-version";

/** Changes a running site's database, for content that no screen can make. */
export async function editContent({ url, settings: { DATA_DIR, DATABASE_URL } }, edit) {
  const db = connect(
    DATABASE_URL
      ? new PostgresDialect({ pool: openPool(DATABASE_URL, () => {}) })
      : sqliteDialect(join(DATA_DIR, "pathshala.db")),
  );
  try {
    await edit(db);
    await markContentChanged(db);
  } finally {
    await db.destroy();
  }
  // The health check reads the content's version, so the site sees the change at once.
  await fetch(`${url}/healthz`);
}
