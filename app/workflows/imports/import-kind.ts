// What can be imported is declared once, in kinds/. All else in this folder serves every kind.
import type { z } from "zod";
import type { Db } from "~/db/connection";
import type { ImportTables } from "~/db/tables/imports";
import type { Context } from "~/platform/operation";

export interface Field<Value = unknown> {
  label: string;
  /** Headers that mean it beside its key and label, the surest first. Case and signs do not count. */
  spellings: string[];
  /** Gets a cell that is not blank. */
  rule: z.ZodType<Value>;
  isDate?: boolean;
  /** Takes any number of columns, each as a line. */
  joins?: boolean;
}

export const field = <Value>(
  label: string,
  rule: z.ZodType<Value>,
  spellings = "",
  more: Pick<Field, "isDate" | "joins"> = {},
): Field<Value> => ({ label, rule, spellings: spellings.split(/,\s*/).filter(Boolean), ...more });

type Fields = Record<string, Field>;
export type ValuesOf<Declared extends Fields> = {
  [Key in keyof Declared]?: z.output<Declared[Key]["rule"]>;
};

/** Two records are one if they share a key, and their names may be one person's or either has none. */
export interface Identity {
  keys: string[];
  names: string[];
  /** Tells namesakes apart, where both have one. */
  dob?: string | null;
}

export interface KnownRecord extends Identity {
  /** Makes a row that matches it a bad one, for this cause. */
  refusal?: string;
}

/** A row that was read without fault. */
export interface Entry extends Identity {
  /** What was understood, for the dry run. Blank parts are left out. */
  summary: (string | false | null | undefined)[];
  /** Runs in a transaction, through the feature's own functions, and sends nothing. */
  add(context: Context): Promise<void>;
}

export interface ImportKind<Declared extends Fields = Fields> {
  name: ImportTables["imports"]["kind"];
  fields: Declared;
  /** A row needs a value for at least one field of each group. */
  needs: string[][];
  /** Whether new records change a public page. */
  showsInPublic: boolean;
  /** Looks up once what all rows refer to, and gives the function that reads one. */
  open(context: Context): Promise<{ read(values: ValuesOf<Declared>): Entry }>;
  /** The records that have any of these keys. */
  findKnown(db: Db, keys: string[]): Promise<KnownRecord[]>;
}

export function importKind<Declared extends Fields>(kind: ImportKind<Declared>): ImportKind {
  return kind;
}
