import { ChevronRight } from "lucide-react";
import { Link } from "react-router";
import { contentPath } from "~/lib/content-paths";
import { formatCount } from "~/lib/money";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { Badge } from "~/ui/badge";
import { Panel } from "~/ui/panel";
import { listContentKinds } from "~/workflows/editing/list-content-kinds.server";
import { listSamples, removeSamples } from "~/workflows/editing/samples.server";
import type { Route } from "./+types/index";
import { groupByPage } from "./page-groups";
import { SamplesPanel, samplesIn } from "./samples-panel";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export async function loader(args: Route.LoaderArgs) {
  return { kinds: await load(args, listContentKinds), samples: await load(args, listSamples) };
}

export const action = (args: Route.ActionArgs) =>
  submit(args, removeSamples, ({ removed }) =>
    redirectWithMessage(args, contentPath, `Removed ${samplesIn(removed)}.`),
  );

export default function ContentIndex({ loaderData: { kinds, samples } }: Route.ComponentProps) {
  function sampleBadgeAt(path: string) {
    const found = samples.groups.find((group) => group.path === path);
    return found && <Badge tone="warning">{samplesIn(found.count)}</Badge>;
  }

  return (
    <>
      <AreaHeading
        title="Site content"
        lead="Everything that visitors see, by the page it is on."
      />
      {samples.total > 0 && <SamplesPanel {...samples} />}
      <div className="gap-4 md:columns-2 2xl:columns-3">
        {groupByPage(kinds).map((group) => (
          <Panel key={group.heading} title={group.heading} className="mb-4 break-inside-avoid">
            <ul className="-mx-3 -mb-2">
              {group.kinds.map(({ name, path, label, total }) => (
                <li key={name}>
                  <Link to={path} className="menu-item gap-2">
                    <span className="mr-auto font-medium">{label}</span>
                    {sampleBadgeAt(path)}
                    <span className="min-w-5 text-right text-quiet tabular-nums">
                      {total !== undefined && formatCount(total)}
                    </span>
                    <ChevronRight size={16} className="flex-none text-quiet" />
                  </Link>
                </li>
              ))}
            </ul>
          </Panel>
        ))}
      </div>
    </>
  );
}
