import type { ReactNode } from "react";
import { Reveal } from "~/ui/reveal";

export function Section({ className = "", children }: { className?: string; children: ReactNode }) {
  return <Reveal className={`page py-8 md:py-12 ${className}`}>{children}</Reveal>;
}

export function SectionHeading({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div>
      <h2 className="text-heading">{title}</h2>
      {children && <p className="mt-1 max-w-prose text-quiet">{children}</p>}
    </div>
  );
}
