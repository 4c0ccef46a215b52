import { Building2, Headset, type LucideIcon, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { formatPhone, phoneLink } from "~/lib/phone";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import type { Company } from "../get-company.server";

export function ContactCards({ company }: { company: Company }) {
  const { supportEmail, servicesEmail, hrEmail, offices } = company;
  return (
    <div className="grid gap-4 md:grid-cols-3">
      <ContactCard
        icon={Headset}
        title={m.contact_support()}
        sample={company.sampleContacts}
        phone={company.phone}
        emails={[...new Set([supportEmail, servicesEmail, hrEmail])]}
      >
        {m.contact_support_text({ hours: company.hours })}
      </ContactCard>
      {offices.map((office) => (
        <ContactCard
          key={office.id}
          icon={office.isMain ? Building2 : MapPin}
          title={office.isMain ? m.contact_main_office() : m.contact_address()}
          sample={office.sample}
          phone={office.phone}
          emails={office.emails}
        >
          {office.address}
        </ContactCard>
      ))}
    </div>
  );
}

interface ContactCardProps {
  icon: LucideIcon;
  title: string;
  sample: boolean;
  phone: string;
  emails: string[];
  children: ReactNode;
}

function ContactCard({ icon: Icon, title, sample, phone, emails, children }: ContactCardProps) {
  return (
    <section className="card min-w-0 p-5">
      <div className="flex items-center justify-between">
        <Icon className="text-action" />
        {sample && <SampleBadge />}
      </div>
      <h2 className="mt-3 text-title">{title}</h2>
      <address className="mt-1 grid grid-cols-1 justify-items-start text-small not-italic">
        <p className="mb-2 text-quiet">{children}</p>
        <a href={phoneLink(phone)} className="link py-1.5 font-semibold">
          {formatPhone(phone)}
        </a>
        {emails.map((email) => (
          <a key={email} href={`mailto:${email}`} className="link max-w-full py-1.5">
            {email}
          </a>
        ))}
      </address>
    </section>
  );
}
