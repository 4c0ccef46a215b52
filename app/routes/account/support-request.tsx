import { StatusBadge } from "~/features/support/components/status-badge";
import { Thread } from "~/features/support/components/thread";
import { getMySupportRequest } from "~/features/support/my-requests.server";
import { myRequestPath, mySupportPath } from "~/features/support/paths";
import { m } from "~/paraglide/messages.js";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { TextArea } from "~/ui/form/text-fields";
import { addToSupportRequest } from "~/workflows/ask-for-help.server";
import type { Route } from "./+types/support-request";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getMySupportRequest);

export const action = (args: Route.ActionArgs) =>
  submit(args, addToSupportRequest, ({ id, message }) =>
    redirectWithMessage(args, myRequestPath(id), message),
  );

export default function MySupportRequest({ loaderData }: Route.ComponentProps) {
  const { subject, status, messages } = loaderData;
  return (
    <>
      <AreaHeading
        title={subject}
        lead={<StatusBadge status={status} />}
        back={{ to: mySupportPath, label: m.support_yours() }}
      />
      <Thread messages={messages} />
      <ActionForm className="mt-5 grid max-w-prose gap-4">
        <TextArea
          name="message"
          label={m.support_write_again()}
          hint={status === "closed" ? m.support_reopens() : undefined}
        />
        <SubmitButton>{m.support_send()}</SubmitButton>
      </ActionForm>
    </>
  );
}
