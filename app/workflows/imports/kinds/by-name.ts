import { normaliseForSearch } from "~/lib/search-text";

/** Finds the record that a cell names, in any letter case. A name that two records have finds neither. */
export function byName<Item>(items: Item[], namesOf: (item: Item) => (string | undefined)[]) {
  const named = new Map<string, Item | undefined>();
  for (const item of items) {
    const names = namesOf(item).flatMap((name) => (name ? normaliseForSearch(name) : []));
    for (const name of new Set(names)) named.set(name, named.has(name) ? undefined : item);
  }
  return (typed?: string) => (typed ? named.get(normaliseForSearch(typed)) : undefined);
}
