import { formatPhone } from "~/lib/phone";
import { describePreference } from "../follow-ups/describe-follow-up";
import type { LeadDetails } from "../get-lead.server";

export function LeadFacts({ lead, branch }: { lead: LeadDetails; branch?: string }) {
  const facts = {
    Phone: lead.phone && formatPhone(lead.phone),
    Email: lead.email,
    "Also uses": lead.otherContacts.map(formatPhone).join("\n"),
    About: lead.about,
    Contact: describePreference(lead),
    Language: lead.locale === "hi" ? "Hindi" : "English",
    Source: lead.source,
    Branch: branch,
    Owner: lead.ownerName ?? "Unassigned",
    Login: lead.hasLogin && "Has one",
  };
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1.5">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label} className="contents">
              <dt className="text-quiet">{label}</dt>
              <dd className="whitespace-pre-line">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
