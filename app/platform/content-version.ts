import { LRUCache } from "lru-cache";
import type { Db } from "~/db/connection";

/** How long anything cached may live: batches start and offers end without a write. */
export const cacheLifetimeMs = 60_000;

/** Call it in the transaction of any write that changes what visitors see. */
export async function markContentChanged(db: Db): Promise<void> {
  await db
    .updateTable("contentVersion")
    .set((eb) => ({ version: eb("version", "+", 1) }))
    .execute();
}

/** This process's view of the content's version, against which caches check their entries. */
export class ContentVersion {
  current = 0;
  readonly #db: Db;
  readonly #remembered = new LRUCache<string, Promise<unknown>>({ max: 100, ttl: cacheLifetimeMs });

  constructor(db: Db) {
    this.#db = db;
  }

  async refresh(): Promise<void> {
    const row = await this.#db.selectFrom("contentVersion").selectAll().executeTakeFirstOrThrow();
    if (row.version === this.current) return;
    this.current = row.version;
    this.#remembered.clear();
  }

  /** Loads public content once for each version of it. */
  remember<Value>(key: string, load: () => Promise<Value>): Promise<Value> {
    const known = this.#remembered.get(key);
    if (known) return known as Promise<Value>;

    const loading = load();
    this.#remembered.set(key, loading);
    loading.catch(() => this.#remembered.delete(key));
    return loading;
  }
}
