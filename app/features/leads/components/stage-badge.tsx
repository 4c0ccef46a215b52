import type { Stage } from "~/db/tables/leads";
import { Badge } from "~/ui/badge";
import { stages } from "../stages";

export function StageBadge({ stage }: { stage: Stage }) {
  return <Badge tone={stages[stage].tone}>{stages[stage].label}</Badge>;
}
