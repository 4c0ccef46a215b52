import { z } from "zod";
import { json } from "~/db/columns";
import type { Db } from "~/db/connection";
import { tintNames } from "~/lib/covers";
import { translated } from "~/lib/fields";
import { searchTextOf } from "~/lib/search-text";
import { readContentFile } from "~/platform/shipped-files";

const files = { categories: "categories.yaml", templateCategories: "template-categories.yaml" };

const categoryFile = z.object({ slug: z.string(), name: translated(), tint: z.enum(tintNames) });

export async function loadStarterCategories(db: Db, table: keyof typeof files): Promise<void> {
  const categories = await readContentFile(files[table], z.array(categoryFile));
  const rows = categories.map(({ name, ...category }, position) => ({
    ...category,
    name: json(name),
    searchText: searchTextOf(name),
    position,
  }));
  await db.insertInto(table).values(rows).execute();
}
