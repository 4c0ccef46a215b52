import { Link } from "react-router";
import { getLegalPage } from "~/features/content/get-legal-page.server";
import { formatInstant } from "~/lib/dates";
import { m } from "~/paraglide/messages.js";
import { getLocale } from "~/paraglide/runtime.js";
import { load } from "~/platform/pages";
import { legalLinks } from "~/routes/site/site-links";
import { useSite } from "~/routes/site/use-site";
import { SampleBadge } from "~/ui/badge";
import { EmptyState } from "~/ui/empty-state";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { RichText } from "~/ui/rich-text";
import type { Route } from "./+types/legal";

/** Serves every legal page; the route's own pattern says which, however the address was spelt. */
export async function loader(args: Route.LoaderArgs) {
  return load(args, getLegalPage, { path: `/${args.pattern.replace(/^\//, "")}` });
}

export default function Legal({ loaderData: { path, text } }: Route.ComponentProps) {
  const title = new Map(legalLinks).get(path)?.() ?? "";
  return (
    <>
      <PageMeta title={title} description={text?.summary ?? title} path={path} />
      <PageBanner title={title} lead={text?.summary}>
        {text && (
          <p className="mt-3 text-small text-quiet">
            {m.legal_effective()}{" "}
            <time dateTime={text.effectiveOn}>
              {formatInstant(new Date(text.effectiveOn), {
                style: "date",
                locale: getLocale(),
                timeZone: "UTC",
              })}
            </time>
          </p>
        )}
      </PageBanner>
      <div className="page grid grid-cols-1 items-start gap-8 py-6 sm:py-10 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-12">
        {text ? (
          <article>
            {text.sample && (
              <p className="card mb-8 max-w-prose p-4 text-small">
                <SampleBadge /> {m.legal_sample_note()}
              </p>
            )}
            <RichText html={text.body} />
          </article>
        ) : (
          <EmptyState title={m.legal_missing()} icon="lucide:scale">
            {m.legal_missing_text()}
          </EmptyState>
        )}
        <div className="grid gap-5 lg:sticky lg:top-24">
          <WhereToWrite />
          <nav aria-label={m.legal_pages()} className="flex flex-wrap gap-2">
            {legalLinks.map(([to, label]) => (
              <Link
                key={to}
                to={to}
                aria-current={to === path ? "page" : undefined}
                className="pill"
              >
                {label()}
              </Link>
            ))}
          </nav>
        </div>
      </div>
    </>
  );
}

function WhereToWrite() {
  const { name, supportEmail, sampleContacts, offices } = useSite().company;
  const office = offices.find(({ isMain }) => isMain) ?? offices[0];
  return (
    <section aria-labelledby="where-to-write" className="card p-5">
      <h2 id="where-to-write" className="text-title">
        {m.legal_contact()}
      </h2>
      <dl className="text-small">
        <dt className="mt-3 text-quiet">
          {m.legal_email()} {sampleContacts && <SampleBadge />}
        </dt>
        <dd>
          <a href={`mailto:${supportEmail}`} className="link inline-block py-1 wrap-anywhere">
            {supportEmail}
          </a>
        </dd>
        {office && (
          <>
            <dt className="mt-3 text-quiet">
              {m.legal_post()} {office.sample && <SampleBadge />}
            </dt>
            <dd className="mt-1">
              {name}, {office.address}
            </dd>
          </>
        )}
      </dl>
    </section>
  );
}
