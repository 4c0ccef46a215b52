import { type ReactNode, useId } from "react";

interface PanelProps {
  title: string;
  lead?: ReactNode;
  /** A link or a button beside the title. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A titled card on a page behind a login. */
export function Panel({ title, lead, action, className = "", children }: PanelProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={`card min-w-0 p-4 sm:p-5 ${className}`}>
      <div className="mb-3">
        <div className="flex items-baseline justify-between gap-4">
          <h2 id={id} className="text-title">
            {title}
          </h2>
          {action}
        </div>
        {lead && <p className="text-quiet">{lead}</p>}
      </div>
      {children}
    </section>
  );
}
