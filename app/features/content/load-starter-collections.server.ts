import { z } from "zod";
import { json } from "~/db/columns";
import type { Context } from "~/platform/operation";
import { readContentFile } from "~/platform/shipped-files";
import { allCollections } from "./all-collections.server";
import { schemaOf } from "./collection.server";

export async function loadStarterCollections({ db, now }: Context): Promise<void> {
  for (const collection of allCollections) {
    const item = schemaOf(collection).extend({ sample: z.boolean().default(false) });
    const items = await readContentFile(`collections/${collection.name}.yaml`, z.array(item));
    const rows = items.map(({ sample, ...data }, position) => ({
      collection: collection.name,
      position,
      status: "published" as const,
      sample: sample === true,
      data: json<Record<string, unknown>>(data),
      updatedAt: now,
    }));
    await db.insertInto("collectionItems").values(rows).execute();
  }
}
