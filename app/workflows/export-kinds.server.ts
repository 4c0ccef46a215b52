import { apiKeysExport } from "~/features/accounts/api-keys/list-api-keys.server";
import { accountExports } from "~/features/accounts/staff/export-accounts.server";
import { roleRequestsExport } from "~/features/accounts/staff/list-role-requests.server";
import { auditLogExport } from "~/features/audit/list-audit-log.server";
import { leadsExport } from "~/features/leads/export-leads.server";
import { memberApplicationsExport } from "~/features/members/list-member-applications.server";
import { outboxExport } from "~/features/outbox/list-outbox.server";
import { reviewsExport } from "~/features/reviews/list-all-reviews.server";
import { supportRequestsExport } from "~/features/support/staff-requests.server";
import type { ExportKind } from "~/platform/tables/export-kind";
import { contentExports } from "./editing/export-content.server";

/** Every table that can be exported, in the browser and by `pathshala export`. */
export const exportKinds: ExportKind[] = [
  leadsExport,
  ...accountExports,
  roleRequestsExport,
  memberApplicationsExport,
  apiKeysExport,
  auditLogExport,
  reviewsExport,
  outboxExport,
  supportRequestsExport,
  ...contentExports,
];
