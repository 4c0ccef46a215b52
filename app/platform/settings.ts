import type { z } from "zod";
import { json } from "~/db/columns";
import type { Db } from "~/db/connection";

/** A named group of settings. Its schema gives the defaults, so a new setting needs no migration. */
export function defineSettings<Schema extends z.ZodType<object>>(key: string, schema: Schema) {
  type Values = z.output<Schema>;

  async function read(db: Db): Promise<Values> {
    const row = await db
      .selectFrom("settings")
      .select("value")
      .where("key", "=", key)
      .executeTakeFirst();
    return schema.parse(row?.value ?? {});
  }

  async function write(db: Db, values: Values): Promise<void> {
    const value = json<unknown>(values);
    await db
      .insertInto("settings")
      .values({ key, value })
      .onConflict((conflict) => conflict.column("key").doUpdateSet({ value }))
      .execute();
  }

  async function update(db: Db, changes: Partial<Values>): Promise<void> {
    await write(db, { ...(await read(db)), ...changes });
  }

  return { schema, read, write, update };
}
