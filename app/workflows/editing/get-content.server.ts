import { z } from "zod";
import { specsOf, toFormValue } from "~/platform/editing/field";
import { findItem, revisionOf } from "~/platform/editing/items";
import { type OutputOf, query } from "~/platform/operation";
import { describe } from "./editables.server";
import { itemFields } from "./inputs.server";
import { summariser } from "./summarise.server";
import { whyKept } from "./why-kept.server";

export const getContent = query({
  name: "get-content",
  summary: "One editable item with its fields and revision; without an id, a new one's",
  access: "content:edit",
  input: z.object(itemFields),
  async run({ kind, id }, context) {
    const { db, actor } = context;
    const { store } = kind;
    const item = await findItem(db, store, id);
    return {
      kind: describe(kind),
      specs: await specsOf(db, store.fields),
      value: toFormValue(store.fields, item?.value ?? store.initial?.(context) ?? {}),
      revision: revisionOf(store, item),
      /** Keeps apart the unsaved drafts of people who share a browser. */
      login: actor.userId,
      canPreview: item !== undefined || !store.pathOf,
      item: item && {
        ...(await summariser(db, kind))(item),
        publicPath: (await store.pathOf?.(db, item.id)) ?? kind.page,
        whyKept: await whyKept(db, kind, item),
      },
    };
  },
});

export type ContentForm = OutputOf<typeof getContent>;
