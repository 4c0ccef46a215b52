import type { ReactNode } from "react";
import { coverUrl } from "~/lib/covers";

interface EmptyStateProps {
  title: string;
  /** What to do about it. */
  children?: ReactNode;
  icon?: string;
}

export function EmptyState({ title, children, icon = "lucide:search" }: EmptyStateProps) {
  return (
    <div className="card flex items-center gap-5 p-5 max-sm:flex-col max-sm:items-start">
      <img
        src={coverUrl({ tint: "indigo", seed: 3, icon })}
        alt=""
        className="size-28 flex-none rounded-control object-cover"
      />
      <div>
        <p className="text-title font-bold">{title}</p>
        <div className="mt-1 text-quiet">{children}</div>
      </div>
    </div>
  );
}
