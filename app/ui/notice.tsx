import type { ReactNode } from "react";
import { type Tone, toneClasses } from "./badge";

/** A message about the whole page or form, which screen readers announce when it appears. */
export function Notice({ tone = "info", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={`rounded-control border border-current px-4 py-3 font-medium ${toneClasses[tone]}`}
    >
      {children}
    </div>
  );
}
