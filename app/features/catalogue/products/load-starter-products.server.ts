import { z } from "zod";
import { json } from "~/db/columns";
import { continueIds } from "~/db/queries";
import type { ProductFile } from "~/db/tables/products";
import { translated } from "~/lib/fields";
import { contentLanguages } from "~/lib/vocabulary";
import type { Context } from "~/platform/operation";
import { readContentFile } from "~/platform/shipped-files";
import { categoryIdOf, listingColumns, listingFile } from "../listings.server";
import { loadStarterTemplates } from "../templates/load-starter-templates.server";

const productFile = listingFile.extend({
  tutor: z.int(),
  languages: z.array(z.enum(contentLanguages)),
  includes: z.array(translated()),
  file: z.string(),
});

/** Everything in the Products menu: the downloads and the templates. */
export async function loadStarterProducts(context: Context): Promise<void> {
  const { db, now } = context;
  const products = await readContentFile("products.yaml", z.array(productFile));
  const rows = products.map((product) => ({
    ...listingColumns(product, now),
    categoryId: categoryIdOf(db, product.category),
    tutorId: product.tutor,
    languages: json(product.languages),
    includes: json(product.includes),
    file: json<ProductFile>({ store: "starter", name: product.file }),
  }));
  await db.insertInto("products").values(rows).execute();
  await continueIds(db, "products");
  await loadStarterTemplates(context);
}
