import { Link, useActionData } from "react-router";
import { LoginNameField } from "~/features/accounts/components/login-name-field";
import {
  getResetOptions,
  requestPasswordReset,
} from "~/features/accounts/passwords/request-reset.server";
import { isFormFailure } from "~/lib/form-failure";
import { formatPhone, phoneLink, whatsappLink } from "~/lib/phone";
import { m } from "~/paraglide/messages.js";
import { load, submit } from "~/platform/pages";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { FormPage } from "~/ui/form/form-page";
import { Notice } from "~/ui/notice";
import { useSite } from "../site/use-site";
import type { Route } from "./+types/forgot-password";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getResetOptions);

export const action = (args: Route.ActionArgs) =>
  submit(args, requestPasswordReset, (sent) => sent);

export default function ForgotPassword({ loaderData: { canMail } }: Route.ComponentProps) {
  const actionData = useActionData<typeof action>();
  const { company } = useSite();
  const sent = actionData && !isFormFailure(actionData) ? actionData.message : undefined;
  return (
    <FormPage title={m.login_forgot()} lead={canMail ? m.forgot_lead() : m.forgot_no_mail()}>
      {sent && <Notice tone="success">{sent}</Notice>}
      {canMail && !sent && (
        <ActionForm>
          <LoginNameField />
          <SubmitButton>{m.forgot_button()}</SubmitButton>
        </ActionForm>
      )}
      {canMail && (
        <p className="mt-6 mb-3 border-t pt-5 text-small text-quiet">{m.forgot_ask_staff()}</p>
      )}
      <div className="flex flex-wrap gap-2">
        <a
          href={whatsappLink(company.whatsapp, m.forgot_whatsapp_text())}
          target="_blank"
          rel="noreferrer"
          className={canMail ? "button-outline" : "button"}
        >
          {m.forgot_whatsapp()}
        </a>
        <a href={phoneLink(company.phone)} className="button-outline">
          {formatPhone(company.phone)}
        </a>
      </div>
      <Link to="/login" className="link mt-4 inline-block py-2 text-small">
        {m.login_back()}
      </Link>
    </FormPage>
  );
}
