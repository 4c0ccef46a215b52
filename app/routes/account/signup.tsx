import { AlreadyLoggedIn } from "~/features/accounts/components/already-logged-in";
import { LoginGroup, SignInPrompt } from "~/features/accounts/components/sign-up-fields";
import { designationLabels, signUpGenders } from "~/features/accounts/designations";
import { getMyLogin } from "~/features/accounts/sessions/get-my-login.server";
import { signUp } from "~/features/accounts/sign-up/sign-up.server";
import {
  AboutGroup,
  AddressGroup,
  ContactGroup,
} from "~/features/people/components/profile-groups";
import { m } from "~/paraglide/messages.js";
import { load, submit } from "~/platform/pages";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { optionsOf, RadioField } from "~/ui/form/choice-fields";
import { FormPage } from "~/ui/form/form-page";
import type { Route } from "./+types/signup";
import { welcome } from "./registration.server";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getMyLogin);

export const action = (args: Route.ActionArgs) =>
  submit(args, signUp, welcome(args, m.signup_success));

export default function SignUp({ loaderData: { login } }: Route.ComponentProps) {
  if (login) return <AlreadyLoggedIn name={login.name} />;
  return (
    <FormPage wide title={m.signup_title()} lead={<SignInPrompt />}>
      <ActionForm>
        <AboutGroup offeredGenders={signUpGenders} />
        <ContactGroup />
        <AddressGroup />
        <LoginGroup>
          <RadioField
            name="designation"
            label={m.label_designation()}
            hint={m.signup_designation_hint()}
            options={optionsOf(designationLabels)}
            className="col-span-full"
          />
        </LoginGroup>
        <SubmitButton>{m.signup_button()}</SubmitButton>
      </ActionForm>
    </FormPage>
  );
}
