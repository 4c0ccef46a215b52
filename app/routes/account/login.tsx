import { designationLabels } from "~/features/accounts/designations";
import { logIn } from "~/features/accounts/log-in.server";
import { localPath } from "~/lib/local-path";
import { m } from "~/paraglide/messages.js";
import { redirectWithMessage, submit } from "~/platform/pages";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { optionsOf, RadioField } from "~/ui/form/choice-fields";
import { FormPage } from "~/ui/form/form-page";
import { EmailField, PasswordField } from "~/ui/form/text-fields";
import type { Route } from "./+types/login";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const action = (args: Route.ActionArgs) =>
  submit(args, logIn, ({ area }) => {
    const next = localPath(args.url.searchParams.get("next")) ?? area;
    return redirectWithMessage(args, next, m.login_success());
  });

export default function Login() {
  return (
    <FormPage title={m.nav_login()}>
      <ActionForm>
        <EmailField name="email" label={m.label_email()} autoComplete="username" />
        <PasswordField name="password" label={m.label_password()} />
        <RadioField
          name="designation"
          label={m.label_designation()}
          options={optionsOf(designationLabels)}
          defaultValue="user"
        />
        <SubmitButton>{m.nav_login()}</SubmitButton>
      </ActionForm>
    </FormPage>
  );
}
