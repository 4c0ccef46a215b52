import { RequestList } from "~/features/support/components/request-list";
import { listMySupportRequests } from "~/features/support/my-requests.server";
import { myRequestPath } from "~/features/support/paths";
import { m } from "~/paraglide/messages.js";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { TextArea, TextField } from "~/ui/form/text-fields";
import { Panel } from "~/ui/panel";
import { Pagination } from "~/ui/table/pagination";
import { askForHelp } from "~/workflows/ask-for-help.server";
import type { Route } from "./+types/support";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, listMySupportRequests);

export const action = (args: Route.ActionArgs) =>
  submit(args, askForHelp, ({ id, message }) =>
    redirectWithMessage(args, myRequestPath(id), message),
  );

export default function Support({ loaderData: requests }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading title={m.support_title()} lead={m.support_lead()} />
      <div className="grid grid-cols-1 gap-5">
        {requests.total > 0 && (
          <Panel title={m.support_yours()}>
            <RequestList requests={requests.rows} pathOf={myRequestPath} />
            {requests.total > requests.rows.length && <Pagination page={requests} />}
          </Panel>
        )}
        <Panel title={m.support_new()}>
          <ActionForm className="grid max-w-prose gap-5">
            <TextField name="subject" label={m.support_subject()} />
            <TextArea name="message" label={m.support_message()} hint={m.support_message_hint()} />
            <SubmitButton>{m.support_send()}</SubmitButton>
          </ActionForm>
        </Panel>
      </div>
    </>
  );
}
