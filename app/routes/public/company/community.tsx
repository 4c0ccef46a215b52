import { Link } from "react-router";
import { CommunityStory } from "~/features/content/community/community-story";
import { getCommunityPage } from "~/features/content/community/get-community-page.server";
import { ProgrammeList } from "~/features/content/community/programme-list";
import { ReadyMadeWebsiteCard } from "~/features/content/components/ready-made-website-card";
import { listReadyMadeWebsites } from "~/features/content/list-ready-made-websites.server";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import type { Route } from "./+types/community";

export async function loader(args: Route.LoaderArgs) {
  return {
    ...(await load(args, getCommunityPage)),
    websites: await load(args, listReadyMadeWebsites, { category: "ngo" }),
  };
}

export default function Community({ loaderData }: Route.ComponentProps) {
  const { page, programmes, websites } = loaderData;
  return (
    <>
      <PageMeta title={m.nav_community()} description={m.community_lead()} path="/KalkiNgo" />
      <PageBanner title={m.nav_community()} lead={m.community_lead()} />
      <div className="page grid grid-cols-1 gap-12 py-6 sm:gap-18 sm:py-14">
        {page && <CommunityStory page={page} />}
        {programmes.length > 0 && <ProgrammeList programmes={programmes} />}
        {websites.length > 0 && (
          <section>
            <div className="mb-6 flex flex-wrap items-end justify-between gap-x-6">
              <div>
                <h2 className="text-heading">{m.community_websites()}</h2>
                <p className="mt-1 text-quiet">{m.community_websites_lead()}</p>
              </div>
              <Link to="/templates" className="link py-2.5 text-small font-semibold">
                {m.community_all_websites()}
              </Link>
            </div>
            <ul className="grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-3">
              {websites.map((website) => (
                <ReadyMadeWebsiteCard key={website.id} website={website} />
              ))}
            </ul>
          </section>
        )}
        <section className="on-deep flex flex-wrap items-center justify-between gap-6 rounded-card p-6 sm:p-10">
          <div>
            <h2 className="text-heading">{m.community_help_title()}</h2>
            <p className="mt-2 max-w-prose text-on-deep-quiet">{m.community_help_text()}</p>
          </div>
          <Link to="/contact" className="button-accent">
            {m.community_write()}
          </Link>
        </section>
      </div>
    </>
  );
}
