import { ContactCards } from "~/features/company/components/contact-cards";
import { OfficeMap } from "~/features/company/components/office-map";
import { ContactForm } from "~/features/leads/components/contact-form";
import { m } from "~/paraglide/messages.js";
import { redirectWithMessage, submit } from "~/platform/pages";
import { SampleBadge } from "~/ui/badge";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { SocialLinks } from "~/ui/social-links";
import { sendContactEnquiry } from "~/workflows/send-enquiry.server";
import { useSite } from "../site/use-site";
import type { Route } from "./+types/contact";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const action = (args: Route.ActionArgs) =>
  submit(
    args,
    sendContactEnquiry,
    ({ message }) => redirectWithMessage(args, "/contact", message),
    { page: args.request.headers.get("referer") },
  );

export default function Contact() {
  const { company } = useSite();
  const mapped = company.offices.filter(({ latitude }) => latitude !== null);
  return (
    <>
      <PageMeta
        title={m.contact_title()}
        exactTitle
        description={m.contact_lead()}
        path="/contact"
      />
      <PageBanner title={m.contact_heading()} crumb={m.nav_contact()} lead={m.contact_lead()} />
      <div className="page grid grid-cols-1 gap-10 py-6 sm:py-10">
        <ContactCards company={company} />
        <div className="grid grid-cols-1 items-start gap-10 lg:grid-cols-[minmax(0,1fr)_23.3rem]">
          <section>
            <h2 className="text-heading">{m.contact_lets_talk()}</h2>
            <p className="mt-1 mb-6 text-quiet">{m.contact_form_lead()}</p>
            <ContactForm />
          </section>
          <div className="grid gap-4">
            {mapped.length > 0 && (
              <>
                <h2 className="text-title">{m.contact_find_us()}</h2>
                {mapped.map((office) => (
                  <OfficeMap key={office.id} office={office} />
                ))}
                <p className="mb-2 text-caption text-quiet">{m.map_notice()}</p>
              </>
            )}
            {company.social.length > 0 && (
              <>
                <h2 className="text-title">
                  {m.contact_follow_us()} {company.sampleSocial && <SampleBadge />}
                </h2>
                <SocialLinks links={company.social} className="-mt-2 -ml-3 text-action" />
              </>
            )}
          </div>
        </div>
      </div>
    </>
  );
}
