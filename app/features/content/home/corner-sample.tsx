import { SampleBadge } from "~/ui/badge";

export function CornerSample() {
  return (
    <span className="absolute top-2 right-2 flex">
      <SampleBadge />
    </span>
  );
}
