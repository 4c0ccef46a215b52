import { Badge, type Tone } from "~/ui/badge";
import type { ApplicationStatus } from "../member-options";

export const statusLooks: Record<ApplicationStatus, { label: string; tone: Tone }> = {
  waiting: { label: "Waiting", tone: "warning" },
  approved: { label: "Approved", tone: "success" },
  declined: { label: "Declined", tone: "neutral" },
};

export function StatusBadge({ status }: { status: ApplicationStatus }) {
  const { label, tone } = statusLooks[status];
  return <Badge tone={tone}>{label}</Badge>;
}
