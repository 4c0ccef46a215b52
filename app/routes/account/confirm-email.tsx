import { DeadLink } from "~/features/accounts/components/dead-link";
import { checkEmailLink } from "~/features/accounts/email/change-email.server";
import { m } from "~/paraglide/messages.js";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { FormPage } from "~/ui/form/form-page";
import { HiddenField } from "~/ui/form/text-fields";
import { confirmEmail } from "~/workflows/prove-email.server";
import type { Route } from "./+types/confirm-email";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, checkEmailLink);

export const action = (args: Route.ActionArgs) =>
  submit(args, confirmEmail, (confirmed) =>
    redirectWithMessage(args, "/account/settings", m.confirm_done(confirmed)),
  );

export default function ConfirmEmail({ loaderData: { link } }: Route.ComponentProps) {
  if (!link) return <DeadLink renewAt="/account/settings" note={m.link_other_account()} />;
  return (
    <FormPage title={m.confirm_title()} lead={m.confirm_lead(link)}>
      <ActionForm>
        <HiddenField name="token" value={link.token} />
        <SubmitButton>{m.confirm_button()}</SubmitButton>
      </ActionForm>
    </FormPage>
  );
}
