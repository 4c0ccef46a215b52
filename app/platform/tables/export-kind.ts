import { setImmediate as letOthersRun } from "node:timers/promises";
import { sql } from "kysely";
import type { z } from "zod";
import type { Db } from "~/db/connection";
import { type IdQuery, inChunks, readInOrder } from "~/db/queries";
import type { Permission } from "~/lib/permissions";
import type { Actor } from "../caller";
import type { Context } from "../operation";
import { type Columns, writeCsv } from "./write-csv";

export interface ExportContext extends Context {
  /** The command line is "internal", and sees every row. */
  actor: Actor | "internal";
  timeZone: string;
}

interface Declaration<Criteria extends z.ZodObject, Row> {
  /** What follows `pathshala export`, and begins the file's name. */
  name: string;
  /** That of its list. Exporting needs `tables:export` as well. */
  access: Permission;
  /** Its list's search, filters and sort. */
  criteria: Criteria;
  /** Its list's own query, filtered and ordered. Only the `id` that it selects is read. */
  find(criteria: z.output<Criteria>, context: ExportContext): IdQuery;
  /** The rows with these ids, in any order. */
  read(ids: number[], context: ExportContext): Promise<Row[]>;
  /** Fewer than usual, where `read` asks for each row by itself. */
  rowsPerChunk?: number;
  columns: Columns<NoInfer<Row>>;
}

/** A table that can be exported. List it in `workflows/export-kinds.server.ts`. */
export interface ExportKind {
  name: string;
  access: Permission;
  criteria: z.ZodObject;
  /** Settles which rows match, then gives their CSV piece by piece. */
  open(criteria: unknown, context: ExportContext): Promise<AsyncIterable<string>>;
}

/**
 * The ids are read first, in one statement, and the rows a chunk at a time. Paging by offset or by
 * the last row's sort key would drop or repeat whatever is changed meanwhile, and a cursor would
 * hold SQLite's one connection for as long as the slowest download takes.
 */
export function exportKind<Criteria extends z.ZodObject, Row extends { id: number }>(
  declaration: Declaration<Criteria, Row>,
): ExportKind {
  const { name, access, criteria, find, read, columns, rowsPerChunk = 250 } = declaration;

  async function* rowsOf(ids: number[], context: ExportContext) {
    for (const chunk of inChunks(ids, rowsPerChunk)) {
      yield await readInOrder(chunk, () => read(chunk, context));
      // SQLite answers at once, so nothing above gives other requests their turn.
      await letOthersRun();
    }
  }

  async function open(wanted: z.output<Criteria>, context: ExportContext) {
    const ids = await idsOf(context.db, find(wanted, context));
    return writeCsv(columns, rowsOf(ids, context), context.timeZone);
  }
  return { name, access, criteria, open };
}

/** As one text, which is several times quicker and smaller than an object for each. */
async function idsOf(db: Db, ordered: IdQuery): Promise<number[]> {
  const { ids } = await db
    .selectFrom(ordered.as("found"))
    .select(sql<string | null>`string_agg(cast(id as text), ',')`.as("ids"))
    .executeTakeFirstOrThrow();
  return JSON.parse(`[${ids ?? ""}]`);
}
