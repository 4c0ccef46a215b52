import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { EmptyState } from "~/ui/empty-state";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { galleryNames } from "./gallery-names";
import type { Gallery } from "./get-gallery.server";
import { PictureGrid } from "./picture-grid";

const wording = {
  celebration: { title: m.nav_celebration, lead: m.gallery_celebration_lead },
  activities: { title: m.nav_activities, lead: m.gallery_activities_lead },
  adventure: { title: m.nav_adventure, lead: m.gallery_adventure_lead },
};

export function GalleryPage({ name, pictures }: Gallery) {
  const { title, lead } = wording[name];
  return (
    <>
      <PageMeta title={title()} description={lead()} path={`/${name}`} />
      <PageBanner title={title()} lead={lead()} />
      <div className="page grid grid-cols-1 items-start gap-6 py-6 sm:py-10 xl:grid-cols-[1fr_924px]">
        <nav aria-label={m.gallery_all()} className="xl:sticky xl:top-28">
          <ul className="flex flex-wrap justify-center gap-1.5 sm:gap-2 xl:flex-col">
            {galleryNames.map((other) => (
              <li key={other}>
                <Link
                  to={`/${other}`}
                  prefetch="intent"
                  aria-current={other === name ? "page" : undefined}
                  className="pill max-sm:px-3 xl:w-full"
                >
                  {wording[other].title()}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
        {pictures.length > 0 ? (
          <PictureGrid name={name} pictures={pictures} />
        ) : (
          <EmptyState title={m.gallery_empty()} icon="lucide:camera">
            {m.company_check_back()}
          </EmptyState>
        )}
      </div>
    </>
  );
}
