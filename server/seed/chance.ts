import { seededRandom } from "~/lib/seeded-random";

/** Chance that comes out the same on every run. */
export function createChance(seed: number) {
  const next = seededRandom(seed);
  const between = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));
  return {
    between,
    happens: (likelihood: number) => next() < likelihood,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
  };
}

export type Chance = ReturnType<typeof createChance>;
