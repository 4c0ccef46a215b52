import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import { getOffering } from "~/features/content/offering/get-offering.server";
import { OfferingCard } from "~/features/content/offering/offering-card";
import { getStats } from "~/features/reports/get-stats.server";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { EmptyState } from "~/ui/empty-state";
import { FigureStrip } from "~/ui/figure-strip";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import type { Route } from "./+types/offering";

export async function loader(args: Route.LoaderArgs) {
  const { courses } = await load(args, getStats);
  return { ...(await load(args, getOffering)), totalCourses: courses };
}

export default function Offering({ loaderData }: Route.ComponentProps) {
  const { offerings, figures, totalCourses } = loaderData;
  return (
    <>
      <PageMeta title={m.nav_offering()} description={m.offering_lead()} path="/offering" />
      <PageBanner title={m.nav_offering()} lead={m.offering_lead()}>
        <Link to="/courses" prefetch="intent" className="button-outline mt-5">
          {m.offering_explore()}
          <ArrowRight size={18} />
        </Link>
      </PageBanner>
      <section className="page py-8 sm:py-14">
        <h2 className="mb-6 text-heading">{m.offering_compare()}</h2>
        {offerings.length > 0 ? (
          <div className="grid grid-cols-1 gap-5 lg:grid-cols-3">
            {offerings.map(({ id, ...offering }) => (
              <OfferingCard key={id} {...offering} />
            ))}
          </div>
        ) : (
          <EmptyState title={m.offering_empty()} icon="lucide:graduation-cap">
            {m.company_check_back()}
          </EmptyState>
        )}
      </section>
      <FigureStrip
        title={m.offering_figures()}
        figures={[{ label: m.offering_total_courses(), value: totalCourses }, ...figures]}
      />
    </>
  );
}
