import { useState } from "react";
import { Link, useActionData, useNavigation } from "react-router";
import { AlreadyLoggedIn } from "~/features/accounts/components/already-logged-in";
import { LoginNameField } from "~/features/accounts/components/login-name-field";
import { useNextSearch } from "~/features/accounts/components/use-next-search";
import { designationLabels } from "~/features/accounts/designations";
import { finishLogIn, logIn } from "~/features/accounts/log-in.server";
import { getMyLogin, type MyLogin } from "~/features/accounts/sessions/get-my-login.server";
import { isFormFailure } from "~/lib/form-failure";
import { can } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { optionsOf, RadioField } from "~/ui/form/choice-fields";
import { FormPage } from "~/ui/form/form-page";
import { HiddenField, PasswordField, TextField } from "~/ui/form/text-fields";
import { useSearchWith } from "~/ui/use-search-with";
import type { Route } from "./+types/login";
import { returnAddress } from "./return-address";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getMyLogin);

export function action(args: Route.ActionArgs) {
  /** Staff go to their work; everyone else goes on browsing. */
  function goOn({ login }: { login: MyLogin | null }) {
    const home = login && can(login, "office:enter") ? login.area : "/";
    const next = login?.needsTwoStep ? login.area : (returnAddress(args) ?? home);
    return redirectWithMessage(args, next, m.login_success());
  }
  if (args.url.searchParams.has("step")) return submit(args, finishLogIn, goOn);
  return submit(args, logIn, async (outcome) => ("token" in outcome ? goOn(outcome) : outcome));
}

export default function Login({ loaderData: { login } }: Route.ComponentProps) {
  const actionData = useActionData<typeof action>();
  const given = isFormFailure(actionData)
    ? actionData.values.challenge?.[0]
    : actionData?.challenge;
  // Remembered, since a lost connection gives nothing back.
  const [challenge, setChallenge] = useState(given);
  // A form is drawn afresh when a navigation ends, which would empty a code typed before that.
  const isSettled = useNavigation().state === "idle";
  if (isSettled && given && given !== challenge) setChallenge(given);

  if (login) return <AlreadyLoggedIn name={login.name} />;
  return challenge && actionData ? <CodeStep challenge={challenge} /> : <PasswordStep />;
}

function PasswordStep() {
  const lead = (
    <>
      {m.login_no_account()}{" "}
      <Link to={`/signup${useNextSearch()}`} className="link">
        {m.login_create_account()}
      </Link>
    </>
  );
  return (
    <FormPage title={m.nav_login()} lead={lead}>
      <ActionForm action={useSearchWith()({ step: undefined })}>
        <LoginNameField />
        <PasswordField name="password" label={m.label_password()} />
        <RadioField
          name="designation"
          label={m.label_designation()}
          hint={m.login_designation_hint()}
          options={optionsOf(designationLabels)}
          defaultValue="user"
        />
        <div className="flex flex-wrap items-center justify-between gap-x-5 gap-y-2">
          <SubmitButton>{m.nav_login()}</SubmitButton>
          <Link to="/forgot-password" className="link py-2 text-small">
            {m.login_forgot()}
          </Link>
        </div>
      </ActionForm>
    </FormPage>
  );
}

function CodeStep({ challenge }: { challenge: string }) {
  const searchWith = useSearchWith();
  return (
    <FormPage title={m.two_step_title()}>
      <ActionForm action={searchWith({ step: "code" })}>
        <HiddenField name="challenge" value={challenge} />
        <TextField
          name="code"
          label={m.login_code()}
          hint={m.login_code_hint()}
          autoComplete="one-time-code"
          autoCapitalize="none"
          autoFocus
        />
        <div className="flex flex-wrap items-center justify-between gap-x-5 gap-y-2">
          <SubmitButton>{m.nav_login()}</SubmitButton>
          <Link
            to={searchWith({ step: undefined })}
            reloadDocument
            className="link py-2 text-small"
          >
            {m.login_start_again()}
          </Link>
        </div>
      </ActionForm>
    </FormPage>
  );
}
