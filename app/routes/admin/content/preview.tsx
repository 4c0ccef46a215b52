import { redirect } from "react-router";
import { load, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { labelAt } from "~/ui/editor/labels";
import { Notice } from "~/ui/notice";
import { getContent } from "~/workflows/editing/get-content.server";
import { startPreview } from "~/workflows/editing/previews.server";
import type { Route } from "./+types/preview";

export const loader = (args: Route.LoaderArgs) => load(args, getContent);

export const action = (args: Route.ActionArgs) =>
  submit(args, startPreview, ({ path }) => redirect(path, 303));

/** The form posts here in a new tab, which goes on to the public page unless it is refused. */
export default function NoPreview({ loaderData: { specs }, actionData }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading
        title="No preview yet"
        lead="Go back to the tab with your form, and press Preview there."
      />
      {actionData && (
        <Notice tone="danger">
          <p>{actionData.message}</p>
          <ul className="list-inside list-disc font-normal">
            {Object.entries(actionData.errors).map(([path, [message]]) => (
              <li key={path}>{[labelAt(specs, path), message].filter(Boolean).join(": ")}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
