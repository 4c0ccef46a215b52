import { sql } from "kysely";
import { type Db, isPostgres } from "./connection";

/** The first part of a row's `searchText`. An index on it serves only this very expression. */
export function firstSearchLine(db: Db) {
  return isPostgres(db)
    ? sql<string>`split_part(search_text, chr(10), 1)`
    : sql<string>`substr(search_text, 1, instr(search_text || char(10), char(10)) - 1)`;
}
