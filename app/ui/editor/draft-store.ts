import type { FormValue } from "~/lib/field-spec";
import { draftDays } from "~/lib/uploads";

export interface Draft {
  /** The revision that the edit began from. */
  revision: number;
  /** Only the fields that differ, so that the others follow whatever is saved meanwhile. */
  changes: FormValue;
  editedAt: number;
}

const prefix = "draft:";
const lifetime = draftDays * 24 * 60 * 60 * 1000;

export const draftKey = (login: string, thing: string) => `${prefix}${login}:${thing}`;

/** Also removes every draft that is past its time, whoever left it. */
export function readDraft(key: string): Draft | undefined {
  try {
    const parse = (name: string): Draft | undefined =>
      JSON.parse(localStorage.getItem(name) ?? "null") ?? undefined;
    for (const name of Object.keys(localStorage).filter((name) => name.startsWith(prefix))) {
      if ((parse(name)?.editedAt ?? 0) + lifetime < Date.now()) localStorage.removeItem(name);
    }
    return parse(key);
  } catch {
    return undefined;
  }
}

/** False where the browser's storage is full or switched off. */
export function writeDraft(key: string, draft: Draft | undefined): boolean {
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
