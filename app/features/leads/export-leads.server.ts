import { exportKind } from "~/platform/tables/export-kind";
import { hasName } from "./lead-choices";
import { leadRows } from "./lead-rows.server";
import { leadCriteria, orderedLeads } from "./list-leads.server";
import { lostReasons, stages } from "./stages";

export const leadsExport = exportKind({
  name: "leads",
  access: "leads:read",
  criteria: leadCriteria,
  find: orderedLeads,
  read: (ids, { db }) =>
    leadRows(db, ids)
      .leftJoin("branches", "branches.id", "leads.branchId")
      .select(["branches.city as branch", "leads.createdAt"])
      .execute(),
  columns: {
    name: (lead) => (hasName(lead) ? lead.name : null),
    phone: (lead) => lead.phone,
    email: (lead) => lead.email,
    course: (lead) => lead.courseTitle?.en ?? lead.about,
    source: (lead) => lead.source,
    branch: (lead) => lead.branch?.en,
    stage: (lead) => stages[lead.stage].label,
    lost_reason: (lead) => lead.lostReason && lostReasons[lead.lostReason],
    owner: (lead) => lead.ownerName,
    language: (lead) => lead.locale,
    follow_up_on: (lead) => lead.followUpOn,
    demo_at: (lead) => lead.demoAt,
    last_note: (lead) => lead.lastNote,
    created_at: (lead) => lead.createdAt,
    last_enquiry_at: (lead) => lead.lastEnquiryAt,
  },
});
