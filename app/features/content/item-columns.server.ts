import { json } from "~/db/columns";
import type { Db } from "~/db/connection";
import { searchTextOf } from "~/lib/search-text";
import { specsOf, toFormValue } from "~/platform/editing/field";
import { wordsOf } from "~/platform/editing/words-of";
import type { Collection } from "./collection.server";

/** The search text starts with the item's name, so it sorts by name too. */
export async function itemColumns(db: Db, { fields }: Collection, data: Record<string, unknown>) {
  const form = toFormValue(fields, data);
  const words = (await specsOf(db, fields)).map((spec) => wordsOf(spec, form[spec.name]));
  return { data: json(data), searchText: searchTextOf(...words) };
}
