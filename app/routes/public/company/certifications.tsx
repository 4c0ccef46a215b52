import { Link } from "react-router";
import { CertificationCard } from "~/features/content/certificates/certification-card";
import { listCertifications } from "~/features/content/certificates/list-certifications.server";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { EmptyState } from "~/ui/empty-state";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import type { Route } from "./+types/certifications";

export async function loader(args: Route.LoaderArgs) {
  return { certifications: await load(args, listCertifications) };
}

const sections = [
  { id: "technical", title: m.nav_technical_certificates, lead: m.certification_technical_lead },
  {
    id: "professional",
    title: m.nav_professional_certificates,
    lead: m.certification_professional_lead,
  },
];

export default function Certifications({ loaderData: { certifications } }: Route.ComponentProps) {
  const [title, lead] = [m.nav_certificates(), m.certification_lead()];
  return (
    <>
      <PageMeta title={title} description={lead} path="/certificate" />
      <PageBanner title={title} lead={lead} />
      <div className="page divide-y">
        {sections.map((section) => {
          const listed = certifications.filter(({ group }) => group === section.id);
          return (
            <section key={section.id} id={section.id} className="py-8 sm:py-14">
              <h2 className="text-heading">{section.title()}</h2>
              <p className="mt-1 mb-6 text-quiet">{section.lead()}</p>
              {listed.length > 0 ? (
                <div className="grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-3">
                  {listed.map((certification) => (
                    <CertificationCard key={certification.id} certification={certification} />
                  ))}
                </div>
              ) : (
                <EmptyState title={m.certification_empty()} icon="lucide:award">
                  <Link to="/courses" className="link">
                    {m.view_all_courses()}
                  </Link>
                </EmptyState>
              )}
            </section>
          );
        })}
      </div>
    </>
  );
}
