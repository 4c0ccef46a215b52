import { type ReactNode, useId } from "react";

interface PanelProps {
  title: string;
  lead?: ReactNode;
  /** Beside the title. */
  badge?: ReactNode;
  children?: ReactNode;
}

/** One titled part of a page in the account. */
export function Panel({ title, lead, badge, children }: PanelProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card grid grid-cols-1 gap-4 p-4 sm:p-6">
      <div>
        <div className="flex flex-wrap items-center gap-x-3">
          <h2 id={id} className="text-title">
            {title}
          </h2>
          {badge}
        </div>
        {lead && <p className="max-w-prose text-quiet">{lead}</p>}
      </div>
      {children}
    </section>
  );
}
