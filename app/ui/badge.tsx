import type { ReactNode } from "react";
import { m } from "~/paraglide/messages.js";

export const toneClasses = {
  info: "bg-action-soft text-action",
  success: "bg-success-soft text-success",
  warning: "bg-warning-soft text-warning",
  danger: "bg-danger-soft text-danger",
  neutral: "bg-sunken text-quiet",
};
export type Tone = keyof typeof toneClasses;

export function Badge({ tone = "info", children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge ${toneClasses[tone]}`}>{children}</span>;
}

/** Goes beside anything that was shipped as an example and is not yet confirmed as real. */
export function SampleBadge() {
  return <Badge tone="warning">{m.sample()}</Badge>;
}
