import type { ReactNode } from "react";
import { Link } from "react-router";
import { coverUrl } from "~/lib/covers";
import { m } from "~/paraglide/messages.js";
import { StructuredData, useAbsoluteUrl } from "./page-meta";

interface PageBannerProps {
  title: string;
  /** The pages between Home and this one. */
  trail?: { label: string; to: string }[];
  /** This page's name in the trail, where the title is too long for it. */
  crumb?: string;
  lead?: string;
  children?: ReactNode;
}

const kolam = { backgroundImage: `url(${coverUrl({ tint: "marigold", seed: 7 })})` };

/** The top of an inner page: where it is in the site, and its heading. */
export function PageBanner({ title, trail = [], crumb = title, lead, children }: PageBannerProps) {
  const url = useAbsoluteUrl();
  const parents = [{ label: m.nav_home(), to: "/" }, ...trail];
  const steps = [
    ...parents.map(({ label, to }) => ({ name: label, item: url(to) })),
    { name: crumb },
  ];
  return (
    <div className="relative border-b bg-sunken">
      <div className="absolute inset-y-0 right-0 w-1/4 border-l max-lg:hidden" style={kolam} />
      <div className="page py-5 sm:py-9">
        <div className="lg:w-3/4 lg:pr-8">
          <nav aria-label={m.nav_breadcrumb()}>
            <ol className="flex flex-wrap items-center gap-x-2 text-small text-quiet">
              {parents.map(({ label, to }) => (
                <li key={to} className="flex items-center gap-2">
                  <Link to={to} className="link py-1">
                    {label}
                  </Link>
                  <span aria-hidden>/</span>
                </li>
              ))}
              <li aria-current="page">{crumb}</li>
            </ol>
          </nav>
          <h1 className="mt-1 text-banner">{title}</h1>
          {lead && <p className="mt-2 max-w-prose text-lead text-quiet">{lead}</p>}
          {children}
        </div>
      </div>
      <StructuredData
        data={{
          "@type": "BreadcrumbList",
          itemListElement: steps.map((step, index) => ({
            "@type": "ListItem",
            position: index + 1,
            ...step,
          })),
        }}
      />
    </div>
  );
}
