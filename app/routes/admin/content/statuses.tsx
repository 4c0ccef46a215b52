import type { Status } from "~/lib/vocabulary";
import { Badge, SampleBadge, type Tone } from "~/ui/badge";

export const statusLooks: Record<Status, { label: string; verb: string; tone: Tone }> = {
  draft: { label: "Draft", verb: "Make it a draft", tone: "neutral" },
  coming_soon: { label: "Coming soon", verb: "Show as coming soon", tone: "info" },
  published: { label: "Published", verb: "Publish", tone: "success" },
  archived: { label: "Archived", verb: "Archive", tone: "neutral" },
};

export function ItemBadges({ status, sample }: { status?: Status; sample: boolean }) {
  const looks = status && statusLooks[status];
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      {looks && <Badge tone={looks.tone}>{looks.label}</Badge>}
      {sample && <SampleBadge />}
    </span>
  );
}
