import { accountExports } from "~/features/accounts/staff/export-accounts.server";
import { leadsExport } from "~/features/leads/export-leads.server";
import type { ExportKind } from "~/platform/tables/export-kind";

/** Every table that can be exported, in the browser and by `pathshala export`. */
export const exportKinds: ExportKind[] = [leadsExport, ...accountExports];
