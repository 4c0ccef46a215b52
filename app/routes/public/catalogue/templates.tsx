import { SearchResults } from "~/features/catalogue/components/search-results";
import { getListSteps, lengthToShow } from "~/features/catalogue/list-settings.server";
import { TemplateFilters } from "~/features/catalogue/templates/components/template-filters";
import { TemplateTile } from "~/features/catalogue/templates/components/template-tile";
import { listTemplateCategories } from "~/features/catalogue/templates/list-template-categories.server";
import { searchTemplates } from "~/features/catalogue/templates/search-templates.server";
import { ReadyMadeWebsiteCard } from "~/features/content/components/ready-made-website-card";
import { listReadyMadeWebsites } from "~/features/content/list-ready-made-websites.server";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import type { Route } from "./+types/templates";

export async function loader(args: Route.LoaderArgs) {
  const { templates: steps } = await load(args, getListSteps);
  const slice = { limit: lengthToShow(args.url, steps), offset: 0 };
  return {
    templates: await load(args, searchTemplates, slice),
    step: steps.more,
    categories: await load(args, listTemplateCategories),
    // The category in the address is a template's; websites have categories of their own.
    websites: await load(args, listReadyMadeWebsites, { category: undefined }),
  };
}

const gallery = "grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-3";

export default function Templates({ loaderData }: Route.ComponentProps) {
  const { templates, step, categories, websites } = loaderData;
  return (
    <>
      <PageMeta title={m.templates_title()} description={m.templates_lead()} path="/templates" />
      <PageBanner title={m.templates_title()} crumb={m.nav_templates()} lead={m.templates_lead()} />
      <div className="page grid grid-cols-1 gap-6 py-6 sm:py-10">
        <TemplateFilters categories={categories} />
        <SearchResults
          page={templates}
          step={step}
          emptyTitle={m.templates_none()}
          className={gallery}
        >
          {templates.rows.map((template, index) => (
            <TemplateTile key={template.id} template={template} eager={index < 3} />
          ))}
        </SearchResults>
      </div>
      {websites.length > 0 && (
        <section aria-labelledby="websites" className="border-t bg-sunken">
          <div className="page py-10 sm:py-14">
            <h2 id="websites" className="text-heading">
              {m.websites_title()}
            </h2>
            <p className="mt-1 mb-6 text-quiet">{m.websites_lead()}</p>
            <ul className={gallery}>
              {websites.map((website) => (
                <ReadyMadeWebsiteCard key={website.id} website={website} />
              ))}
            </ul>
          </div>
        </section>
      )}
    </>
  );
}
