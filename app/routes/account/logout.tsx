import { logOut } from "~/features/accounts/log-out.server";
import { m } from "~/paraglide/messages.js";
import { redirectWithMessage, submit } from "~/platform/pages";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { FormPage } from "~/ui/form/form-page";
import type { Route } from "./+types/logout";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const action = (args: Route.ActionArgs) =>
  submit(args, logOut, () => redirectWithMessage(args, "/login", m.logout_success()));

/** Seen only when the address is opened by hand, or when logging out has failed. */
export default function Logout() {
  return (
    <FormPage title={m.logout()}>
      <ActionForm>
        <SubmitButton>{m.logout()}</SubmitButton>
      </ActionForm>
    </FormPage>
  );
}
