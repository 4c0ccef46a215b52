import { can } from "~/lib/permissions";
import type { Actor } from "~/platform/caller";
import { dueLeads } from "./due-leads.server";
import { failedMail } from "./failed-mail.server";
import { pendingReviews } from "./pending-reviews.server";
import { unansweredSupport } from "./unanswered-support.server";
import { memberApplications, roleRequests } from "./waiting-applicants.server";

/** "Needs you today", the notifications and the sidebar's counts all come from this list. */
const sources = [
  dueLeads,
  unansweredSupport,
  roleRequests,
  memberApplications,
  pendingReviews,
  failedMail,
];

export const sourcesFor = (actor: Actor) =>
  sources.filter(({ permission }) => can(actor, permission));
