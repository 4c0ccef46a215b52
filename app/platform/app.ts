import { join } from "node:path";
import { PostgresDialect } from "kysely";
import { connect, type Db } from "~/db/connection";
import { migrate } from "~/db/migrate";
import { sqliteDialect } from "~/db/sqlite-dialect";
import type { Config } from "./config";
import { ContentVersion } from "./content-version";
import { createLog, type Logger } from "./log";
import { createThrottle, type Throttle } from "./throttle";

/** All that a process holds open. */
export interface App {
  config: Config;
  db: Db;
  log: Logger;
  throttle: Throttle;
  contentVersion: ContentVersion;
  close(): Promise<void>;
}

/** Connects to the database and brings its tables up to date. */
export async function openApp(config: Config): Promise<App> {
  const log = createLog(config);
  const pool = config.databaseUrl ? await openPostgres(config.databaseUrl, log) : undefined;
  const db = connect(
    pool ? new PostgresDialect({ pool }) : sqliteDialect(join(config.dataDir, "pathshala.db")),
  );
  const contentVersion = new ContentVersion(db);
  try {
    await migrate(db);
    await contentVersion.refresh();
  } catch (cause) {
    await db.destroy();
    const where = pool ? "that DATABASE_URL names" : `in ${config.dataDir}`;
    throw new Error(`The database ${where} could not be opened`, { cause });
  }
  const throttle = createThrottle(pool);
  return { config, db, log, throttle, contentVersion, close: () => db.destroy() };
}

async function openPostgres(url: string, log: Logger) {
  const { openPool } = await import("~/db/postgres-pool");
  return openPool(url, (err) => log.warn({ err }, "A database connection was lost"));
}
