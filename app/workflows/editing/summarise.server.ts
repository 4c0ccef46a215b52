import type { Db } from "~/db/connection";
import type { Editable, StoredItem } from "~/platform/editing/editable";
import { specsOf, toFormValue } from "~/platform/editing/field";
import { keptAsSold, nextStatuses } from "~/platform/editing/items";
import { wordsOf } from "~/platform/editing/words-of";

/** Gives a function that says how an item of this kind is named and shown in a list. */
export async function summariser(db: Db, { store, label }: Editable) {
  const naming = Object.fromEntries(Object.entries(store.fields).slice(0, 1));
  const [spec] = await specsOf(db, naming);
  const pictureName = Object.keys(store.fields).find(
    (name) => store.fields[name]?.spec.kind === "picture",
  );

  return ({ value, ...item }: StoredItem) => {
    const words = spec && wordsOf(spec, toFormValue(naming, value)[spec.name]);
    const title = typeof words === "object" ? words.en : words;
    return {
      ...item,
      title: store.isSingle ? label : (title ?? `Number ${item.id}`),
      hindiTitle: typeof words === "object" ? words.hi : undefined,
      picture: pictureName && (value[pictureName] as string | null | undefined),
      whyKept: keptAsSold(store, item.status),
      nextStatuses: nextStatuses(store, item.status),
    };
  };
}
