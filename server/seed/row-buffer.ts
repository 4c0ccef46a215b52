import type { Insertable } from "kysely";
import type { Db } from "~/db/connection";
import { inChunks } from "~/db/queries";
import type { Tables } from "~/db/tables";

const mostWaiting = 5000;
const rowsInStatement = 250;

/**
 * Gathers rows and inserts them in bulk. Tables are written in the order of their first use, so add
 * a row before those that refer to it. What some rows of a table leave out is null, not the default.
 */
export function createRowBuffer(db: Db) {
  const waiting = new Map<keyof Tables, Record<string, unknown>[]>();
  let count = 0;

  async function write(): Promise<void> {
    for (const [table, rows] of waiting) {
      const columns = [...new Set(rows.flatMap(Object.keys))];
      for (const chunk of inChunks(rows.splice(0), rowsInStatement)) {
        // Rows of one shape make one statement, which is then prepared only once.
        for (const row of chunk) for (const column of columns) row[column] ??= null;
        await db.insertInto(table).values(chunk).execute();
      }
    }
    count = 0;
  }

  return {
    add<Table extends keyof Tables>(table: Table, row: Insertable<Tables[Table]>): void {
      const rows = waiting.get(table) ?? [];
      waiting.set(table, rows);
      rows.push({ ...row });
      count++;
    },
    write,
    /** Call it in every long loop, to keep memory flat. */
    async writeIfFull(): Promise<void> {
      if (count >= mostWaiting) await write();
    },
  };
}
