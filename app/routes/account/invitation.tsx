import { DeadLink } from "~/features/accounts/components/dead-link";
import { LinkPasswordFields } from "~/features/accounts/components/link-password-fields";
import { TermsField } from "~/features/accounts/components/sign-up-fields";
import {
  acceptInvitation,
  checkPasswordLink,
} from "~/features/accounts/passwords/choose-password.server";
import { m } from "~/paraglide/messages.js";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { FormPage } from "~/ui/form/form-page";
import type { Route } from "./+types/invitation";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) =>
  load(args, checkPasswordLink, { purpose: "invitation" });

export const action = (args: Route.ActionArgs) =>
  submit(args, acceptInvitation, ({ area }) =>
    redirectWithMessage(args, area, m.invitation_done()),
  );

export default function Invitation({ loaderData: { link } }: Route.ComponentProps) {
  if (!link) return <DeadLink renewAt="/forgot-password" />;
  return (
    <FormPage title={m.invitation_title(link)} lead={m.invitation_lead()}>
      <ActionForm>
        <LinkPasswordFields {...link} />
        <TermsField />
        <SubmitButton>{m.reset_button()}</SubmitButton>
      </ActionForm>
    </FormPage>
  );
}
