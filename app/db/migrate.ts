import { type Migration, Migrator } from "kysely";
import type { Db } from "./connection";

const modules = import.meta.glob<Migration>("./migrations/[0-9]*.ts", { eager: true });

const migrations = Object.fromEntries(
  Object.entries(modules).map(([path, migration]) => [path.replace(/^.*\/|\.ts$/g, ""), migration]),
);

/** Applies every missing migration in one transaction, under a lock that other processes wait for. */
export async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
