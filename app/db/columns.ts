import type { ColumnType } from "kysely";

declare const holds: unique symbol;
type Serialised<Value> = string & { [holds]: Value };

/** A `jsonb` column: read as a value, written with `json(value)`. */
export type Json<Value> = ColumnType<Value, Serialised<Value>, Serialised<Value>>;

export function json<Value>(value: Value): Serialised<Value> {
  return JSON.stringify(value) as Serialised<Value>;
}
