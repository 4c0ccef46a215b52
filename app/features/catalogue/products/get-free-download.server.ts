import { z } from "zod";
import { id } from "~/lib/fields";
import { translate } from "~/lib/locale";
import { query } from "~/platform/operation";
import { downloadName, freeFileOf } from "./product-files.server";

export const getFreeDownload = query({
  name: "get-free-download",
  summary: "The file of a product and the name to save it under; null unless published and free",
  access: "public",
  input: z.object({ id: id() }),
  async run({ id }, { db, locale }) {
    const product = await db
      .selectFrom("products")
      .select(["title", "status", "pricePaise", "file"])
      .where("id", "=", id)
      .executeTakeFirst();
    const file = product && freeFileOf(product);
    if (!file) return null;
    return { file, saveAs: downloadName(translate(product.title, locale), file) };
  },
});
