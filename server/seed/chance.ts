import { seededRandom } from "~/lib/seeded-random";

/** Chance that comes out the same on every run. */
export function createChance(seed: number) {
  const next = seededRandom(seed);
  const between = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));
  return {
    between,
    happens: (likelihood: number) => next() < likelihood,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
    /** One of the keys, each as often as its weight says. */
    weighted<Key extends string>(weights: Partial<Record<Key, number>>): Key {
      const entries = Object.entries(weights) as [Key, number][];
      let left = next() * entries.reduce((sum, [, weight]) => sum + weight, 0);
      for (const [key, weight] of entries) {
        left -= weight;
        if (left < 0) return key;
      }
      throw new Error("There is nothing to choose from");
    },
  };
}

export type Chance = ReturnType<typeof createChance>;
