import { mayBeOnePerson } from "~/features/people/same-name";
import type { Identity, KnownRecord } from "../import-kind";

/** A stored record, or an earlier row of the file. */
type Holder = KnownRecord & { rowNumber?: number };

/** Who holds each key. */
export class Register {
  readonly #holders = new Map<string, Holder[]>();

  constructor(holders: Holder[] = []) {
    for (const holder of holders) this.add(holder);
  }

  add(holder: Holder): void {
    for (const key of holder.keys) {
      const others = this.#holders.get(key);
      if (others) others.push(holder);
      else this.#holders.set(key, [holder]);
    }
  }

  holdersOf(key: string): Holder[] {
    return this.#holders.get(key) ?? [];
  }
}

export function mayBeSame(one: Identity, other: Identity): boolean {
  if (one.dob && other.dob && one.dob !== other.dob) return false;
  if (one.names.length === 0 || other.names.length === 0) return true;
  return one.names.some((name) => other.names.some((known) => mayBeOnePerson(name, known)));
}
