import { FounderCard } from "~/features/content/about/founder-card";
import { getAboutPage } from "~/features/content/about/get-about-page.server";
import { PurposeCards } from "~/features/content/about/purpose-cards";
import { Testimonials } from "~/features/content/about/testimonials";
import { TeamCarousel } from "~/features/content/team/team-carousel";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { useSite } from "~/routes/site/use-site";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { RichText } from "~/ui/rich-text";
import type { Route } from "./+types/about";

export const loader = (args: Route.LoaderArgs) => load(args, getAboutPage);

export default function About({ loaderData }: Route.ComponentProps) {
  const { page, founder, purposes, team, testimonials } = loaderData;
  const { company } = useSite();
  const title = m.nav_about_us();
  const lead = page?.lead ?? company.tagline;
  return (
    <>
      <PageMeta title={title} description={lead} path="/about" />
      <PageBanner title={page?.heading ?? title} crumb={title} lead={lead} />
      <div className="page grid grid-cols-1 gap-12 py-8 sm:gap-18 sm:py-14">
        <div className="grid items-center gap-x-14 gap-y-8 max-lg:grid-cols-1 lg:auto-cols-fr lg:grid-flow-col">
          {page && <RichText html={page.story} />}
          {founder && <FounderCard founder={founder} />}
        </div>
        {purposes.length > 0 && <PurposeCards purposes={purposes} />}
        {team.length > 0 && <TeamCarousel team={team} />}
        {testimonials.length > 0 && <Testimonials testimonials={testimonials} />}
      </div>
    </>
  );
}
