import { type Expression, type Selectable, sql, type Updateable } from "kysely";
import { json } from "~/db/columns";
import type { Db } from "~/db/connection";
import { fetchPage } from "~/db/queries";
import type { Tables } from "~/db/tables";
import { notFound } from "~/lib/errors";
import type { Status } from "~/lib/vocabulary";
import type { Context } from "../operation";
import type { SortKey, Store, StoredItem } from "./editable";
import type { Fields, StoredOf } from "./field";
import { type AnyRow, type TableShape, tableRows } from "./table-rows";

type Maybe<Value> = Value | Promise<Value>;
type KeptColumn = "position" | "updatedAt" | "sample" | "searchText";

interface Declaration<Table extends keyof Tables, Declared extends Fields, Prepared, Row, Value> {
  table: Table;
  /** Each is the column of its name, unless it is listed in `apart`. The first names a row. */
  fields: Declared;
  /** Fields that are no column: `read` gives them, and `columns` or `afterWrite` stores them. */
  apart?: (keyof Declared)[];
  /** Which of these the table has. `searchText` is searched here but filled by `columns`. */
  has?: (KeptColumn & keyof Tables[Table])[];
  /** For a table with a `status`. New rows are drafts. */
  statuses?: readonly Status[];
  isSold?: boolean;
  isSingle?: boolean;
  /** Columns that pick these rows out of a shared table. */
  scope?: Updateable<Tables[Table]>;
  /** What sorts by title, where the first field is no column. */
  title?: Expression<string>;
  initial?(context: Context): Partial<Value>;
  read?(row: Row, db: Db): Maybe<Partial<Value>>;
  /** Like `read`, for what the row itself holds, so that a list can use it too. */
  unpack?(row: Row): Partial<Value>;
  /** Outside work, before the transaction. What it gives must survive JSON. */
  prepare?(value: Value, context: Context): Promise<Prepared>;
  /** Derived columns; `row` is absent for a new one. It may refuse with `invalidField`. */
  columns?(
    value: Value,
    context: Context & { row?: Row; prepared: Prepared },
  ): Maybe<Updateable<Tables[Table]>>;
  /** Child rows, and whatever else must follow. */
  afterWrite?(value: Value, context: Context & { id: number }): Promise<void>;
  /** May refuse a change of status, or give more columns to change with it. */
  onStatus?(
    row: Row,
    status: Status,
    context: Context,
  ): Maybe<Updateable<Tables[Table]> | undefined>;
  /** What a preview must change beside the status, such as a date that is yet to come. */
  toReveal?(row: Row, context: Context): Updateable<Tables[Table]>;
  /** Why the row may not be deleted, as in "3 courses are in it". Removing samples does not ask. */
  whyKept?(row: Row, db: Db): Promise<string | undefined>;
  /** Lets go of what refers to the row. */
  beforeDelete?(row: Row, context: Context): Promise<void>;
  /** A sentence about the saved row, shown above its form. */
  notice?(row: Row): string | undefined;
  /** The row's own public page. */
  path?(row: Row): string;
}

function toColumn(value: unknown): unknown {
  const isJson = value && typeof value === "object" && !(value instanceof Date);
  return isJson ? json(value) : (value ?? null);
}

export function tableStore<
  Table extends keyof Tables,
  Declared extends Fields,
  Prepared = undefined,
>(
  declared: Declaration<Table, Declared, Prepared, Selectable<Tables[Table]>, StoredOf<Declared>>,
): Store {
  type Row = Selectable<Tables[Table]> & AnyRow;
  type Value = StoredOf<Declared>;
  const { fields, statuses = [], apart = [], path } = declared;
  const has = (column: KeptColumn) => declared.has?.some((kept) => kept === column) ?? false;
  const columnNames = Object.keys(fields).filter((name) => !apart.includes(name));
  const sortKeys = (["position", "updated", "title", "status"] satisfies SortKey[]).filter(
    (key) =>
      ({
        position: has("position"),
        updated: has("updatedAt"),
        title: true,
        status: statuses.length > 0,
      })[key],
  );

  const [firstName = "id", first] = Object.entries(fields)[0] ?? [];
  const firstColumn = sql.ref<string>(firstName);
  const [by = "title"] = sortKeys;
  const shape: TableShape = {
    table: declared.table,
    scope: declared.scope ?? {},
    title: declared.title ?? (first?.spec.translated ? sql`${firstColumn} ->> 'en'` : firstColumn),
    isSearched: has("searchText"),
    usualSort: { by, direction: by === "updated" ? "desc" : "asc" },
  };
  const rows = (db: Db) => tableRows(db, shape);
  const stamp = (updatedAt: Date) => (has("updatedAt") ? { updatedAt } : {});

  async function rowOf(db: Db, id: number) {
    const row = await rows(db).find(id);
    if (!row) throw notFound();
    return row as Row;
  }

  function toItem(row: AnyRow): StoredItem {
    const columns = Object.fromEntries(columnNames.map((name) => [name, row[name]]));
    return {
      id: row.id,
      value: { ...columns, ...declared.unpack?.(row as Row) },
      status: statuses.find((status) => status === row.status),
      sample: row.sample === true,
      notice: declared.notice?.(row as Row),
      updatedAt: row.updatedAt as Date | undefined,
    };
  }

  return {
    fields,
    statuses,
    sortKeys,
    isSold: declared.isSold ?? false,
    isSingle: declared.isSingle ?? false,
    initial: declared.initial,
    prepare: declared.prepare as Store["prepare"],

    find: (db, request) => rows(db).matching(request),

    async list(db, request) {
      const page = await fetchPage(rows(db).matching(request), request);
      return { ...page, rows: page.rows.map(toItem) };
    },

    async read(db, id) {
      const row = await rows(db).find(id);
      if (!row) return undefined;
      const item = toItem(row);
      return { ...item, value: { ...item.value, ...(await declared.read?.(row as Row, db)) } };
    },

    async write(context, knownId, value, prepared) {
      const table = rows(context.db);
      const row = knownId ? await rowOf(context.db, knownId) : undefined;
      const columns = {
        ...Object.fromEntries(columnNames.map((name) => [name, toColumn(value[name])])),
        ...stamp(context.now),
        ...(await declared.columns?.(value as Value, {
          ...context,
          row,
          prepared: prepared as Prepared,
        })),
      };
      if (row) await table.update(row.id, columns);
      const id =
        row?.id ??
        (await table.insert({
          ...(statuses.length > 0 && { status: "draft" }),
          ...(has("position") && { position: await table.nextPosition() }),
          ...columns,
        }));
      await declared.afterWrite?.(value as Value, { ...context, id });
      return id;
    },

    async setStatus(context, id, status) {
      const more = await declared.onStatus?.(await rowOf(context.db, id), status, context);
      await rows(context.db).update(id, { status, ...stamp(context.now), ...more });
    },

    async reveal(context, id) {
      if (statuses.length === 0) return;
      const more = declared.toReveal?.(await rowOf(context.db, id), context);
      await rows(context.db).update(id, { status: "published", ...more });
    },

    async remove(context, id) {
      await declared.beforeDelete?.(await rowOf(context.db, id), context);
      await rows(context.db).remove(id);
    },

    count: (db) => rows(db).count(),
    sampleIds: async (db) => (has("sample") ? rows(db).sampleIds() : []),
    whyKept: async (db, id) => declared.whyKept?.(await rowOf(db, id), db),
    move: has("position") ? (db, id, to) => rows(db).move(id, to) : undefined,
    confirmSample: has("sample") ? (db, id) => rows(db).update(id, { sample: false }) : undefined,
    pathOf: path && (async (db, id) => path(await rowOf(db, id))),
  };
}
