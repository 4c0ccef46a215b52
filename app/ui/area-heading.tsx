import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { UnlistedPageMeta } from "./page-meta";

interface AreaHeadingProps {
  title: string;
  lead?: ReactNode;
  back?: { to: string; label: string };
  /** The page's buttons. */
  children?: ReactNode;
}

/** The title of a page behind a login. */
export function AreaHeading({ title, lead, back, children }: AreaHeadingProps) {
  return (
    <div className="mb-5 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <UnlistedPageMeta title={title} />
      <div className="min-w-0">
        {back && (
          <Link to={back.to} className="link inline-flex items-center gap-1.5 py-1">
            <ArrowLeft size={16} />
            {back.label}
          </Link>
        )}
        <h1 className="text-heading">{title}</h1>
        {lead && <p className="text-quiet">{lead}</p>}
      </div>
      {children && <div className="flex flex-wrap gap-2">{children}</div>}
    </div>
  );
}
