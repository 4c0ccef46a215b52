import { Headset, type LucideIcon, Mail, Phone, Video } from "lucide-react";
import type { ReactNode } from "react";
import type { Company } from "~/features/company/get-company.server";
import { formatPhone, phoneLink, whatsappLink } from "~/lib/phone";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { Section, SectionHeading } from "./section";

export function GetInTouch({ company }: { company: Company }) {
  const { phone, whatsapp, hours, supportEmail, servicesEmail, hrEmail } = company;
  return (
    <Section className="mb-8 grid grid-cols-1 items-start gap-5 lg:grid-cols-[20rem_1fr]">
      <SectionHeading title={m.home_touch()}>
        {m.home_touch_text()} {company.sampleContacts && <SampleBadge />}
      </SectionHeading>
      <ul className="staggered grid grid-cols-1 gap-4 [--rise:600ms] [--stagger:150ms] sm:grid-cols-2">
        <Way icon={Headset} title={m.home_support()} text={m.home_support_text()}>
          <a href={`mailto:${supportEmail}`}>{supportEmail}</a>
        </Way>
        <Way icon={Video} title={m.home_video_call()} text={m.home_video_call_text()}>
          <a
            href={whatsappLink(whatsapp, m.home_video_call_message())}
            target="_blank"
            rel="noreferrer"
          >
            {m.home_video_call_link()}
          </a>
        </Way>
        <Way icon={Phone} title={m.home_call()} text={hours}>
          <a href={phoneLink(phone)}>{formatPhone(phone)}</a>
        </Way>
        <Way icon={Mail} title={m.home_email()} text={m.home_email_text()}>
          {[...new Set([servicesEmail, hrEmail])].map((email) => (
            <a key={email} href={`mailto:${email}`}>
              {email}
            </a>
          ))}
        </Way>
      </ul>
    </Section>
  );
}

function Way(props: { icon: LucideIcon; title: string; text: string; children: ReactNode }) {
  return (
    <li className="card flex gap-4 p-4 pb-3 sm:p-5 sm:pb-4">
      <props.icon size={44} className="rounded-control bg-action-soft p-2.5 text-action" />
      <div className="min-w-0 text-small">
        <h3 className="text-title">{props.title}</h3>
        <p className="text-quiet">{props.text}</p>
        <p className="flex flex-wrap gap-x-4 font-semibold text-action underline-offset-3 *:max-w-full *:py-1.5 *:underline">
          {props.children}
        </p>
      </div>
    </li>
  );
}
