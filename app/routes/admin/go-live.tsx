import { load, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { getGoLiveChecklist, tickGoLiveTask } from "~/workflows/go-live.server";
import type { Route } from "./+types/go-live";
import { GoLiveChecklist } from "./go-live-checklist";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getGoLiveChecklist);
export const action = (args: Route.ActionArgs) => submit(args, tickGoLiveTask, (tick) => tick);

export default function GoLive({ loaderData: steps }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading title="Go-live checklist" lead="It stays on your dashboard until all is done." />
      <GoLiveChecklist steps={steps} />
    </>
  );
}
