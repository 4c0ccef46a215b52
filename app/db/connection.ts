import { setTimeout as sleep } from "node:timers/promises";
import { CamelCasePlugin, type Dialect, Kysely, PostgresAdapter } from "kysely";
import type { Tables } from "./tables";

/** A connection or a transaction. */
export type Db = Kysely<Tables>;

export function connect(dialect: Dialect): Db {
  return new Kysely({
    dialect,
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

export function isPostgres(db: Pick<Db, "getExecutor">): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

const mostAttempts = 25;

/** PostgreSQL's codes for "another transaction got there first": serialisation, deadlock, unique. */
function lostRace(error: unknown, attempt: number): boolean {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  if (code === "23505") return attempt < 3;
  return (code === "40001" || code === "40P01") && attempt < mostAttempts;
}

/**
 * Runs `work` as if nothing else were writing. SQLite lets in one writer at a time; PostgreSQL is
 * asked for the same guarantee and the loser of a race runs again, so `work` must touch nothing
 * but the database.
 */
export async function inTransaction<Result>(db: Db, work: (db: Db) => Promise<Result>) {
  if (!isPostgres(db)) return db.transaction().execute(work);

  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction().setIsolationLevel("serializable").execute(work);
    } catch (error) {
      if (!lostRace(error, attempt)) throw error;
      await sleep(Math.random() * 15 * attempt);
    }
  }
}

/** Runs `work` in a transaction of which nothing stays, and that nobody else ever sees. */
export async function rolledBack<Result>(db: Db, work: (db: Db) => Promise<Result>) {
  const transaction = await db.startTransaction().execute();
  try {
    return await work(transaction);
  } finally {
    await transaction.rollback().execute();
  }
}
