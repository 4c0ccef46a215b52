import type { ReactNode } from "react";
import { coverUrl } from "~/lib/covers";
import { UnlistedPageMeta } from "../page-meta";

interface FormPageProps {
  title: string;
  lead?: ReactNode;
  /** For a long form in two columns. */
  wide?: boolean;
  children: ReactNode;
}

const kolam = { backgroundImage: `url(${coverUrl({ tint: "night", seed: 5 })})` };

/** A page that is one form. */
export function FormPage({ title, lead, wide, children }: FormPageProps) {
  return (
    <div className={`page py-6 sm:py-12 ${wide ? "max-w-4xl" : "max-w-xl"}`}>
      <UnlistedPageMeta title={title} />
      <div className="card overflow-hidden">
        <div className="h-15 bg-deep" style={kolam} />
        <div className="p-5 sm:p-8">
          <h1 className="text-heading">{title}</h1>
          {lead && <p className="mt-1 text-quiet">{lead}</p>}
          <div className="mt-6">{children}</div>
        </div>
      </div>
    </div>
  );
}
