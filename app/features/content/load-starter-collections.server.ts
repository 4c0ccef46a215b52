import { z } from "zod";
import { schemaOf } from "~/platform/editing/field";
import type { Context } from "~/platform/operation";
import { readContentFile } from "~/platform/shipped-files";
import { allCollections } from "./all-collections.server";
import { itemColumns } from "./item-columns.server";

export async function loadStarterCollections({ db, now }: Context): Promise<void> {
  for (const collection of allCollections) {
    const item = schemaOf(collection.fields, "starter").extend({
      sample: z.boolean().default(false),
    });
    const items = await readContentFile(`collections/${collection.name}.yaml`, z.array(item));
    const rows = items.map(async ({ sample, ...data }, position) => ({
      collection: collection.name,
      position,
      status: "published" as const,
      sample: sample === true,
      updatedAt: now,
      ...(await itemColumns(db, collection, data)),
    }));
    await db
      .insertInto("collectionItems")
      .values(await Promise.all(rows))
      .execute();
  }
}
