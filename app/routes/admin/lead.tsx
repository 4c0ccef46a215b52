import { Mail, Phone } from "lucide-react";
import { describeEnquiry } from "~/features/leads/describe-enquiry";
import { getLead } from "~/features/leads/get-lead.server";
import { phoneLink, whatsappLink } from "~/lib/phone";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { FactList } from "~/ui/fact-list";
import { Instant } from "~/ui/instant";
import { SocialIcon } from "~/ui/social-links";
import type { Route } from "./+types/lead";

export const loader = (args: Route.LoaderArgs) => load(args, getLead);

export default function Lead({ loaderData: lead }: Route.ComponentProps) {
  const { name, phone, email, source, enquiries } = lead;
  return (
    <>
      <AreaHeading
        title={name}
        lead={`Source: ${source}`}
        back={{ to: "/adminpannel/leads", label: "Leads" }}
      >
        {phone && (
          <>
            <a href={phoneLink(phone)} className="button">
              <Phone size={18} /> Call
            </a>
            <a
              href={whatsappLink(phone)}
              target="_blank"
              rel="noreferrer"
              className="button-outline"
            >
              <SocialIcon network="whatsapp" /> WhatsApp
            </a>
          </>
        )}
        {email && (
          <a href={`mailto:${email}`} className="button-outline">
            <Mail size={18} /> Email
          </a>
        )}
      </AreaHeading>
      <ol className="grid grid-cols-1 gap-4">
        {enquiries.map((enquiry) => (
          <li key={enquiry.id} className="card p-5">
            <h2 className="mb-3 text-title">
              Enquiry of <Instant value={enquiry.createdAt} as="dateTime" />
            </h2>
            <FactList facts={describeEnquiry(enquiry)} />
          </li>
        ))}
      </ol>
    </>
  );
}
