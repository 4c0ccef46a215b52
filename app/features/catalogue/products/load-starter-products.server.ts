import { z } from "zod";
import { translated } from "~/lib/fields";
import { contentLanguages } from "~/lib/vocabulary";
import type { Context } from "~/platform/operation";
import { readContentFile } from "~/platform/shipped-files";
import { addStarterListing, listingFile } from "../starter-listings.server";
import { loadStarterTemplates } from "../templates/load-starter-templates.server";
import { products } from "./products.editable.server";

const productFile = listingFile.extend({
  tutor: z.int(),
  languages: z.array(z.enum(contentLanguages)),
  includes: z.array(translated()),
  file: z.string(),
});

/** Everything in the Products menu: the downloads and the templates. */
export async function loadStarterProducts(context: Context): Promise<void> {
  for (const product of await readContentFile("products.yaml", z.array(productFile))) {
    const own = { tutorId: product.tutor, file: { name: product.file } };
    await addStarterListing(context, products, { ...product, ...own });
  }
  await loadStarterTemplates(context);
}
