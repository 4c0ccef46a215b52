import { Link } from "react-router";
import type { OutputOf } from "~/platform/operation";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { Panel } from "~/ui/panel";
import type { listSamples } from "~/workflows/editing/samples.server";

export const samplesIn = (count: number) => `${count} ${count === 1 ? "sample" : "samples"}`;

export function SamplesPanel({ total, groups }: OutputOf<typeof listSamples>) {
  const removable = groups.filter(({ isRemovable }) => isRemovable);
  const needed = groups.filter(({ isRemovable }) => !isRemovable);
  return (
    <Panel
      title={`${samplesIn(total)} still on the site`}
      lead="They are made up, and visitors see them marked so. Replace each with the real thing, or remove them all."
      className="mb-4"
    >
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        {removable.length > 0 && (
          <ConfirmButton label="Remove all samples" question="Remove all samples?">
            <p>These go for good, including any that you have edited but not confirmed as real:</p>
            <ul className="text-small">
              {removable.map(({ label, count }) => (
                <li key={label} className="flex justify-between gap-4 border-t py-1">
                  {label} <span className="tabular-nums">{count}</span>
                </li>
              ))}
            </ul>
          </ConfirmButton>
        )}
        {needed.map(({ label, path = "" }) => (
          <p key={label}>
            <Link to={path} className="link">
              {label}
            </Link>{" "}
            can only be replaced.
          </p>
        ))}
      </div>
    </Panel>
  );
}
