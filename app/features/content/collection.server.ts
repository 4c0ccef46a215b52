import type { Fields } from "~/platform/editing/field";
import type { Context } from "~/platform/operation";

/** An ordered list that staff edit, declared once in a file of its own under `collections/`. */
export interface Collection<Declared extends Fields = Fields> {
  /** Also names its starter file, `content/collections/NAME.yaml`. */
  name: string;
  label: string;
  /** The public page on which it shows. */
  page: string;
  /** For a page's own texts: exactly one item, which is edited but never added or removed. */
  isSingle?: boolean;
  /** What one item is called, as in "Add a question". */
  noun?: string;
  isGallery?: boolean;
  isSold?: boolean;
  /** The first names an item in the staff's list. */
  fields: Declared;
}

export type ItemOf<Declared extends Collection> = { id: number; sample: boolean } & {
  [Name in keyof Declared["fields"]]: ReturnType<Declared["fields"][Name]["show"]>;
};

export function defineCollection<Declared extends Fields>(collection: Collection<Declared>) {
  return collection;
}

/** The published items, in order and in the reader's language. */
export async function readCollection<Declared extends Collection>(
  { db, locale }: Context,
  collection: Declared,
): Promise<ItemOf<Declared>[]> {
  const rows = await db
    .selectFrom("collectionItems")
    .select(["id", "sample", "data"])
    .where("collection", "=", collection.name)
    .where("status", "=", "published")
    .orderBy("position")
    .orderBy("id")
    .execute();
  const fields = Object.entries(collection.fields);
  return rows.map(({ id, sample, data }) => {
    const shown = fields.map(([name, field]) => [name, field.show(data[name], locale)]);
    return { id, sample, ...Object.fromEntries(shown) };
  });
}

/** The item of a single collection. It is absent once staff have removed the samples. */
export async function readSingle<Declared extends Collection>(
  context: Context,
  collection: Declared,
) {
  return (await readCollection(context, collection)).at(0);
}
