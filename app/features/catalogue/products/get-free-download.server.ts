import { z } from "zod";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { translate } from "~/lib/locale";
import { query } from "~/platform/operation";
import { extensionOf, freeFileOf } from "./product-files.server";

export const getFreeDownload = query({
  name: "get-free-download",
  summary: "The file of a published product that costs nothing, and the name to save it under",
  access: "public",
  input: z.object({ id: id() }),
  async run({ id }, { db, locale }) {
    const product = await db
      .selectFrom("products")
      .select(["title", "status", "pricePaise", "file"])
      .where("id", "=", id)
      .executeTakeFirstOrThrow(notFound);
    const file = freeFileOf(product);
    if (!file) throw notFound();
    return { file, saveAs: translate(product.title, locale) + extensionOf(file) };
  },
});
