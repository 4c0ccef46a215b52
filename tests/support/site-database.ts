import { join } from "node:path";
import Database from "better-sqlite3";
import pg from "pg";

/** Arranges a running site's data. Call it before the first page is asked for, and so cached. */
export async function runSql({ settings }, statement) {
  if (settings.DATABASE_URL) {
    const client = new pg.Client(settings.DATABASE_URL);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  } else {
    new Database(join(settings.DATA_DIR, "pathshala.db"), { fileMustExist: true })
      .exec(statement)
      .close();
  }
}
