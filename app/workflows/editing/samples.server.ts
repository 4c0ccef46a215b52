// Samples are what was shipped as an example, until staff confirm it as real or remove it.
import { z } from "zod";
import type { Db } from "~/db/connection";
import { markContentChanged } from "~/platform/content-version";
import { removeItem, requireItem } from "~/platform/editing/items";
import { command, query } from "~/platform/operation";
import { describe, editables, sampleSources } from "./editables.server";
import { auditKind, itemFields } from "./inputs.server";

export async function countSamples(db: Db) {
  const counted = await Promise.all([
    ...editables.map(async (editable) => ({
      label: editable.label,
      path: describe(editable).path as string | undefined,
      count: (await editable.store.sampleIds(db)).length,
      isRemovable: editable.store.remove !== undefined,
    })),
    ...sampleSources.map(async ({ label, path, count }) => ({
      label,
      path,
      count: await count(db),
      isRemovable: true,
    })),
  ]);
  const groups = counted.filter(({ count }) => count > 0);
  return { total: groups.reduce((sum, { count }) => sum + count, 0), groups };
}

export const listSamples = query({
  name: "list-samples",
  summary: "How many samples the site still has, and where",
  access: "content:edit",
  input: z.object({}),
  run: (_input, { db }) => countSamples(db),
});

export const confirmSample = command({
  name: "confirm-sample",
  summary: "Confirms a sample as real, so that it is marked no more",
  access: "content:edit",
  input: z.object(itemFields),
  audit: auditKind,
  async run({ kind: { store }, id }, { db }) {
    const item = await requireItem(db, store, id);
    await store.confirmSample?.(db, item.id);
    await markContentChanged(db);
    return { id: item.id };
  },
});

export const removeSamples = command({
  name: "remove-samples",
  summary: "Removes every sample that the site can do without",
  access: "content:edit",
  input: z.object({}),
  async run(_input, context) {
    const { db } = context;
    const before = await countSamples(db);
    for (const source of sampleSources) await source.remove(context);
    for (const { store } of editables) {
      for (const id of await store.sampleIds(db)) {
        await removeItem(context, store, await requireItem(db, store, id));
      }
    }
    await markContentChanged(db);
    const left = (await countSamples(db)).total;
    return { removed: before.total - left, left };
  },
});
