import { formatCount } from "~/lib/money";
import type { Permission } from "~/lib/permissions";
import type { ContextFor } from "~/platform/operation";
import type { Tone } from "~/ui/badge";

/** One row of "Needs you today". */
export interface Need {
  /** Unique among all kinds, as in `lead 12`. */
  id: string;
  who: string;
  what: string;
  tone: Tone;
  about: string | null;
  due: string;
  /** The page where it is dealt with. */
  to: string;
  /** The row's button: another address, such as a call, or else that page. */
  action: { label: string; href?: string };
}

/** A kind of work that can wait for staff. Add one to the list in sources.server.ts. */
export interface NeedSource {
  permission: Permission;
  /** Where they are all listed, and what they are called there, as in "All 12 follow-ups". */
  list: { to: string; label: string };
  /** What a notification says after the figure. */
  waiting: { one: string; many: string };
  /** Runs on every page of the back office, so it must be quick. */
  count(context: ContextFor<Permission>): Promise<number>;
  /** The most pressing `limit`, and how many there are in all. */
  find(context: ContextFor<Permission>, limit: number): Promise<{ rows: Need[]; total: number }>;
}

interface Pile extends Omit<NeedSource, "find"> {
  row: Pick<Need, "who" | "what" | "tone" | "action">;
  /** Follows the figure, as in "3 not sent". */
  state: string;
}

/** Work that is dealt with in one sitting, and so takes one row however much there is. */
export function inOneRow({ row, state, ...source }: Pile): NeedSource {
  const { to, label } = source.list;
  return {
    ...source,
    async find(context) {
      const count = await source.count(context);
      const need = { ...row, id: label, about: null, due: `${formatCount(count)} ${state}`, to };
      return count > 0 ? { rows: [need], total: 1 } : { rows: [], total: 0 };
    },
  };
}
