// The queries that all editable tables share. Their columns are known only to each declaration.
import { type Expression, type Kysely, type SqlBool, sql } from "kysely";
import type { Db } from "~/db/connection";
import { contains, countRows } from "~/db/queries";
import { notFound } from "~/lib/errors";
import type { ListRequest } from "./editable";

export type AnyRow = { id: number } & Record<string, unknown>;

export interface TableShape {
  table: string;
  /** Columns that pick these rows out of a shared table. */
  scope: Record<string, unknown>;
  title: Expression<string>;
  isSearched: boolean;
  usualSort: NonNullable<ListRequest["sort"]>;
}

export function tableRows(db: Db, { table, scope, title, isSearched, usualSort }: TableShape) {
  const untyped = db as unknown as Kysely<Record<string, Record<string, unknown>>>;
  const all = untyped.selectFrom(table).where((eb) => eb.and(scope));
  const update = async (id: number, columns: Record<string, unknown>) => {
    await untyped.updateTable(table).set(columns).where("id", "=", id).execute();
  };

  function matching({ q, status, sort = usualSort }: ListRequest) {
    let rows = all.selectAll();
    if (status) rows = rows.where("status", "=", status);
    if (q) rows = rows.where(isSearched ? contains("searchText", q) : titleHolds(q));
    const order = {
      position: sql.ref("position"),
      title: sql`lower(${title})`,
      status: sql.ref("status"),
      updated: sql.ref("updatedAt"),
    }[sort.by];
    return rows.orderBy(order, sort.direction).orderBy("id").$castTo<AnyRow>();
  }

  function titleHolds(typed: string) {
    return sql<SqlBool>`replace(lower(${title}), ${typed.toLowerCase()}, '') <> lower(${title})`;
  }

  async function move(id: number, to: (place: number) => number) {
    const ordered = all.select(["id", "position"]).orderBy("position").orderBy("id");
    const rows = await ordered.$castTo<AnyRow>().execute();
    const moved = rows.find((row) => row.id === id);
    if (!moved) throw notFound();
    const place = Math.min(Math.max(to(rows.indexOf(moved) + 1), 1), rows.length);
    const others = rows.filter((row) => row !== moved);
    others.splice(place - 1, 0, moved);
    for (const [position, row] of others.entries()) {
      if (row.position !== position) await update(row.id, { position });
    }
    return place;
  }

  return {
    matching,
    move,
    update,
    count: () => countRows(all),
    async sampleIds() {
      const samples = all.select("id").where("sample", "=", true).$castTo<AnyRow>();
      return (await samples.execute()).map(({ id }) => id);
    },
    find: (id?: number) =>
      (id ? all.where("id", "=", id) : all).selectAll().$castTo<AnyRow>().executeTakeFirst(),
    async nextPosition() {
      const last = all.select("position").orderBy("position", "desc").limit(1);
      return Number((await last.executeTakeFirst())?.position ?? -1) + 1;
    },
    async insert(columns: Record<string, unknown>) {
      const adding = untyped.insertInto(table).values({ ...columns, ...scope });
      return (await adding.returning("id").$castTo<AnyRow>().executeTakeFirstOrThrow()).id;
    },
    async remove(id: number) {
      await untyped.deleteFrom(table).where("id", "=", id).execute();
    },
  };
}
