import type { ColumnDefinitionBuilder } from "kysely";
import { type Db, isPostgres } from "../connection";

export const required = (column: ColumnDefinitionBuilder) => column.notNull();
export const primary = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();
export const unique = (column: ColumnDefinitionBuilder) => column.notNull().unique();
export const off = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(false);

/** A required reference, which keeps its target from being deleted. */
export const refersTo = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(`${table}.id`);

/** An optional reference. */
export const mayReferTo = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.references(`${table}.id`);

/** An optional reference that is emptied when its target goes. */
export const outlives = (table: string) => (column: ColumnDefinitionBuilder) =>
  mayReferTo(table)(column).onDelete("set null");

/** A reference from a row that goes when its target goes. */
export const partOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  refersTo(table)(column).onDelete("cascade");

/** Starts a table whose rows are numbered by `id`. A number is never used twice. */
export function numberedTable(db: Db, name: string) {
  return db.schema
    .createTable(name)
    .addColumn("id", "integer", (id) =>
      isPostgres(db)
        ? id.primaryKey().generatedByDefaultAsIdentity()
        : id.primaryKey().autoIncrement(),
    );
}

export async function index(db: Db, table: string, ...columns: string[]): Promise<void> {
  const name = `${table}_by_${columns.slice(0, 3).join("_")}`;
  await db.schema.createIndex(name).on(table).columns(columns).execute();
}
