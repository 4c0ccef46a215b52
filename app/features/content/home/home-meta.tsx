import type { Company } from "~/features/company/get-company.server";
import { PageMeta, StructuredData } from "~/ui/page-meta";
import { useSiteFacts } from "~/ui/site-facts";
import type { HomePage } from "./get-home-page.server";

export function HomeMeta({ meta, company }: { meta: HomePage["meta"]; company: Company }) {
  const { origin } = useSiteFacts();
  const { title = company.name, description = company.tagline, keywords } = meta ?? {};
  return (
    <>
      <PageMeta title={title} exactTitle description={description} path="/" />
      {keywords && <meta name="keywords" content={keywords} />}
      <StructuredData data={describeOrganization(company, origin)} />
    </>
  );
}

/** Search engines are told nothing that is still a sample. */
function describeOrganization(company: Company, origin: string) {
  const addresses = company.offices
    .filter(({ sample }) => !sample)
    .map(({ address, city }) => ({
      "@type": "PostalAddress",
      streetAddress: address,
      addressLocality: city,
      addressCountry: "IN",
    }));
  return {
    "@type": "Organization",
    name: company.name,
    description: company.tagline,
    url: `${origin}/`,
    ...(!company.sampleContacts && {
      telephone: `+91${company.phone}`,
      email: company.supportEmail,
    }),
    ...(!company.sampleSocial && { sameAs: company.social.map(({ url }) => url) }),
    ...(addresses.length > 0 && { address: addresses }),
  };
}
