import { DeadLink } from "~/features/accounts/components/dead-link";
import { LinkPasswordFields } from "~/features/accounts/components/link-password-fields";
import { checkPasswordLink } from "~/features/accounts/passwords/choose-password.server";
import { m } from "~/paraglide/messages.js";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { FormPage } from "~/ui/form/form-page";
import { resetPassword } from "~/workflows/prove-email.server";
import type { Route } from "./+types/reset-password";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) =>
  load(args, checkPasswordLink, { purpose: "reset" });

export const action = (args: Route.ActionArgs) =>
  submit(args, resetPassword, () => redirectWithMessage(args, "/login", m.reset_done()));

export default function ResetPassword({ loaderData: { link } }: Route.ComponentProps) {
  if (!link) return <DeadLink renewAt="/forgot-password" />;
  return (
    <FormPage title={m.reset_title()}>
      <ActionForm>
        <LinkPasswordFields {...link} />
        <SubmitButton>{m.reset_button()}</SubmitButton>
      </ActionForm>
    </FormPage>
  );
}
