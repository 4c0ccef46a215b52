import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from "kysely";
import { LRUCache } from "lru-cache";

const lockPatienceMs = 15_000;

/** SQLite has no such types, so columns declared with them are converted as PostgreSQL's are. */
const readers: Record<string, (stored: string) => unknown> = {
  boolean: Boolean,
  jsonb: JSON.parse,
  timestamptz: (stored) => new Date(stored),
};

function toStored(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString();
  return typeof value === "boolean" ? Number(value) : value;
}

function withConversions(statement: Sqlite.Statement): SqliteStatement {
  const conversions = (statement.reader ? statement.columns() : []).flatMap(({ name, type }) => {
    const read = readers[type?.toLowerCase() ?? ""];
    return read ? [{ name, read }] : [];
  });
  const convert = (found: unknown) => {
    const row = found as Record<string, unknown>;
    for (const { name, read } of conversions) {
      if (row[name] !== null) row[name] = read(row[name] as string);
    }
    return row;
  };
  return {
    reader: statement.reader,
    run: (parameters) => statement.run(parameters.map(toStored)),
    all: (parameters) => statement.all(parameters.map(toStored)).map(convert),
    *iterate(parameters) {
      for (const row of statement.iterate(parameters.map(toStored))) yield convert(row);
    },
  };
}

function open(file: string): SqliteDatabase {
  const database = new Sqlite(file, { timeout: 5000 });
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  // What a person has had erased must not linger in the file's free pages.
  database.pragma("secure_delete = ON");
  // SQLite's own wait for a lock blocks the event loop; `beginTransaction` does the waiting instead.
  database.pragma("busy_timeout = 20");

  const statements = new LRUCache<string, SqliteStatement>({
    max: 300,
    memoMethod: (sql) => withConversions(database.prepare(sql)),
  });
  return {
    prepare(sql) {
      // A statement's columns are read once, so it must not outlive a change of the schema.
      if (/^(create|alter|drop)/.test(sql)) statements.clear();
      return statements.memo(sql);
    },
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
  };
}

class ImmediateDriver extends SqliteDriver {
  /** Takes the write lock first: a deferred transaction fails if another process writes meanwhile. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    const deadline = Date.now() + lockPatienceMs;
    for (;;) {
      try {
        await connection.executeQuery(CompiledQuery.raw("begin immediate"));
        return;
      } catch (error) {
        const busy = error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
        if (!busy || Date.now() > deadline) throw error;
        await sleep(25);
      }
    }
  }
}

class TransactionalAdapter extends SqliteAdapter {
  /** True of SQLite, and it makes Kysely run all migrations inside one `begin immediate`. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(file: string): SqliteDialect {
  const config = { database: async () => open(file) };
  return new (class extends SqliteDialect {
    override createDriver = () => new ImmediateDriver(config);
    override createAdapter = () => new TransactionalAdapter();
  })(config);
}
