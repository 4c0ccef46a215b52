import { ChevronDown, Inbox } from "lucide-react";
import { Timeline } from "~/features/people/timeline/timeline";
import { FactList } from "~/ui/fact-list";
import { describeEnquiry, titleOfEnquiry } from "../describe-enquiry";
import type { LeadDetails } from "../get-lead.server";

export function LeadTimeline({ lead: { events, enquiries } }: { lead: LeadDetails }) {
  return (
    <Timeline
      events={events}
      others={enquiries.map((enquiry) => ({
        key: `enquiry ${enquiry.id}`,
        icon: Inbox,
        tone: "warning",
        title: titleOfEnquiry(enquiry),
        at: enquiry.createdAt,
        by: enquiry.name,
        body: (
          <>
            <p className="whitespace-pre-line">{enquiry.message}</p>
            <details>
              <summary className="link inline-flex items-center gap-1 py-1">
                As it was sent <ChevronDown size={16} className="chevron" />
              </summary>
              <div className="mt-1 rounded-control bg-sunken p-3">
                <FactList facts={describeEnquiry({ ...enquiry, message: null })} />
              </div>
            </details>
          </>
        ),
      }))}
    />
  );
}
