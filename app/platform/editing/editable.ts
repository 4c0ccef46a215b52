// Everything that staff edit is declared once, in a feature's `*.editable.server.ts` file.

import type { Db } from "~/db/connection";
import type { IdQuery } from "~/db/queries";
import type { Page, Slice } from "~/lib/paging";
import type { Status } from "~/lib/vocabulary";
import type { Context } from "../operation";
import type { Fields } from "./field";

export interface StoredItem {
  id: number;
  /** By field name. In a list, only the fields that are columns. */
  value: Record<string, unknown>;
  /** Absent for what is always shown. */
  status?: Status;
  sample: boolean;
  updatedAt?: Date;
  notice?: string;
}

export const sortKeys = ["position", "title", "status", "updated"] as const;
export type SortKey = (typeof sortKeys)[number];

export interface ListRequest {
  q?: string;
  status?: Status;
  sort?: { by: SortKey; direction: "asc" | "desc" };
}

/** Where an editable thing is kept. See `tableStore` and `settingsStore`. */
export interface Store {
  /** The first names an item in lists. */
  fields: Fields;
  /** One item at most, which is edited but never listed, ordered or deleted. */
  isSingle: boolean;
  /** Empty for what is always shown. */
  statuses: readonly Status[];
  /** Once out of draft, it never returns there and is never deleted. */
  isSold: boolean;
  sortKeys: readonly SortKey[];
  /** The stored values with which a new item starts. */
  initial?(context: Context): Record<string, unknown>;
  /** The query behind `list`, for an export. */
  find?(db: Db, request: ListRequest): IdQuery;
  list?(db: Db, request: ListRequest & Slice): Promise<Page<StoredItem>>;
  count?(db: Db): Promise<number>;
  sampleIds(db: Db): Promise<number[]>;
  /** A single store needs no id. */
  read(db: Db, id?: number): Promise<StoredItem | undefined>;
  /** Outside work before the transaction. What it gives must survive JSON. */
  prepare?(value: Record<string, unknown>, context: Context): Promise<unknown>;
  /** Without an id, adds a draft. */
  write(
    context: Context,
    id: number | undefined,
    value: Record<string, unknown>,
    prepared: unknown,
  ): Promise<number>;
  setStatus?(context: Context, id: number, status: Status): Promise<void>;
  /** Makes an item visible to public queries, in a transaction that is then rolled back. */
  reveal?(context: Context, id: number): Promise<void>;
  /** `to` gives the new place from the present one; both count from 1. */
  move?(db: Db, id: number, to: (place: number) => number): Promise<number>;
  whyKept?(db: Db, id: number): Promise<string | undefined>;
  /** For settings, puts the blank values in place of a sample. */
  remove?(context: Context, id: number): Promise<void>;
  confirmSample?(db: Db, id: number): Promise<void>;
  /** The item's own public page, if it has one. */
  pathOf?(db: Db, id: number): Promise<string>;
}

export interface Editable {
  /** Its name in addresses and in the API. */
  name: string;
  label: string;
  /** What one item is called, as in "Add a course". */
  noun?: string;
  hint?: string;
  /** The public page on which it shows. Without one it is listed under "Whole site". */
  page?: string;
  /** Its fields are `caption` and `picture`, and staff may add several pictures at once. */
  isGallery?: boolean;
  store: Store;
}

export function defineEditable(editable: Editable): Editable {
  return editable;
}

/** Samples that are not edited here, yet are counted and removed with the rest. */
export interface SampleSource {
  label: string;
  /** The staff screen that shows them, if one does. */
  path?: string;
  count(db: Db): Promise<number>;
  remove(context: Context): Promise<void>;
}

export function defineSamples(source: SampleSource): SampleSource {
  return source;
}
