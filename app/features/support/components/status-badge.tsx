import type { SupportStatus } from "~/db/tables/office";
import { m } from "~/paraglide/messages.js";
import { Badge, type Tone } from "~/ui/badge";

export const statusLabels = {
  waiting: m.support_waiting,
  answered: m.support_answered,
  closed: m.support_closed,
};

const tones: Record<SupportStatus, Tone> = {
  waiting: "warning",
  answered: "success",
  closed: "neutral",
};

export function StatusBadge({ status }: { status: SupportStatus }) {
  return <Badge tone={tones[status]}>{statusLabels[status]()}</Badge>;
}
