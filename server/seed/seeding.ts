import type { AuditDetails } from "~/db/tables/staff";
import { companySettings } from "~/features/company/company-settings.server";
import type { Context } from "~/platform/operation";
import { createCalendar } from "./calendar";
import { createChance } from "./chance";
import { createIdentities } from "./identities";
import { createRowBuffer } from "./row-buffer";
import { type SizeName, sizes } from "./sizes";

export interface Login {
  userId: string;
  personId: number;
  name: string;
}

/** A staff command that would have been noted in the audit log. */
interface Deed {
  by: Login;
  at: Date;
  operation: string;
  details: AuditDetails;
}

/** What every subject is given to make its records with. */
export async function startSeeding(context: Context, size: SizeName, passwordHash: string) {
  const { timeZone } = await companySettings.read(context.db);
  const chance = createChance(1);
  return {
    ...context,
    size: sizes[size],
    passwordHash,
    chance,
    calendar: createCalendar(context.now, timeZone, chance),
    identities: createIdentities(chance),
    rows: createRowBuffer(context.db),
    deeds: [] as Deed[],
  };
}

export type Seeding = Awaited<ReturnType<typeof startSeeding>>;
