import { type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { Page, Slice } from "~/lib/paging";
import { normaliseForSearch } from "~/lib/search-text";
import { type Db, isPostgres } from "./connection";
import type { Tables } from "./tables";

// biome-ignore lint/suspicious/noExplicitAny: it may read any tables, under any aliases
export type IdQuery = SelectQueryBuilder<any, any, { id: number }>;

/** Whether a column filled by `searchTextOf` holds this text. `%` and `_` mean themselves. */
export function contains(column: `${string}searchText`, typed: string) {
  const plain = normaliseForSearch(typed).replace(/[!%_]/g, "!$&");
  return sql<SqlBool>`${sql.ref(column)} like ${`%${plain}%`} escape '!'`;
}

export async function countRows<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
): Promise<number> {
  const counting = query.clearSelect().clearOrderBy().select(sql<number>`count(*)`.as("total"));
  const row = await counting.$castTo<{ total: number }>().executeTakeFirstOrThrow();
  return row.total;
}

/** Pages an ordered query in SQL. Give `matches` when counting needs fewer joins than listing. */
export async function fetchPage<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  { limit, offset }: Slice,
  matches: () => Promise<number> = () => countRows(query),
): Promise<Page<Row>> {
  const rows = await query.limit(limit).offset(offset).execute();
  const isLastPage = rows.length < limit && (rows.length > 0 || offset === 0);
  return { rows, total: isLastPage ? offset + rows.length : await matches(), limit, offset };
}

/** The rows with these ids in the same order, less any that are gone. */
export async function readInOrder<Row extends { id: number }>(
  ids: number[],
  read: () => Promise<Row[]>,
): Promise<Row[]> {
  const rows = ids.length > 0 ? await read() : [];
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** After rows were inserted with ids of their own, makes new rows continue from the highest. */
export async function continueIds(db: Db, table: keyof Tables): Promise<void> {
  if (!isPostgres(db)) return;
  const name = table.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  await sql`select setval(pg_get_serial_sequence(${name}, 'id'), max(id)) from ${sql.table(table)}`.execute(
    db,
  );
}

/** Splits a bulk insert so that no statement passes either database's limit on parameters. */
export function* inChunks<Row>(rows: readonly Row[], size = 500): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
