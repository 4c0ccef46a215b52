import { DetailLayout } from "~/features/catalogue/components/detail-layout";
import { EnquireLink } from "~/features/catalogue/components/enquire-link";
import { IncludesList } from "~/features/catalogue/components/icon-facts";
import { ListingPrice } from "~/features/catalogue/components/listing-price";
import { ProductStructuredData } from "~/features/catalogue/components/product-structured-data";
import { templatePath } from "~/features/catalogue/paths";
import { PreviewLink } from "~/features/catalogue/templates/components/preview-link";
import { templateFacts } from "~/features/catalogue/templates/components/template-facts";
import { getTemplate } from "~/features/catalogue/templates/get-template.server";
import { ChatLink } from "~/features/company/components/chat-link";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { useSite } from "~/routes/site/use-site";
import { Instant } from "~/ui/instant";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { RichText } from "~/ui/rich-text";
import { ShareMenu } from "~/ui/share-menu";
import type { Route } from "./+types/template";

export const loader = (args: Route.LoaderArgs) => load(args, getTemplate);

export default function TemplatePage({ loaderData: template }: Route.ComponentProps) {
  const { company } = useSite();
  const { id, title, summary } = template;
  const path = templatePath(id);
  const offer = (
    <>
      <div className="flex items-start justify-between gap-3">
        <ListingPrice listing={template} large />
        <ShareMenu title={title} path={path} />
      </div>
      <EnquireLink item={{ kind: "template", id, title }} />
      <PreviewLink key={id} template={template} className="button-outline" />
      <ChatLink whatsapp={company.whatsapp} about={title} />
    </>
  );
  const includes = <IncludesList title={m.template_includes()} facts={templateFacts(template)} />;
  return (
    <>
      <PageMeta
        title={title}
        description={summary}
        path={path}
        picture={template.picture ?? template.cover}
      />
      <ProductStructuredData listing={template} path={path} />
      <PageBanner
        title={title}
        lead={summary}
        trail={[{ label: m.nav_templates(), to: "/templates" }]}
      >
        <p className="mt-3 text-small text-quiet">
          {template.category} · {m.template_updated()} <Instant value={template.updatedAt} />
        </p>
      </PageBanner>
      <DetailLayout listing={template} offer={offer} aside={includes} showcase>
        <h2 className="mb-3 text-heading">{m.template_about()}</h2>
        <RichText html={template.description} />
      </DetailLayout>
    </>
  );
}
