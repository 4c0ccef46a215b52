import { logIn } from "~/features/accounts/log-in.server";
import { checkSetupLink } from "~/features/accounts/setup-link.server";
import { callerOf, load, redirectWithMessage, submit } from "~/platform/pages";
import { perform } from "~/platform/perform";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { FieldGroup } from "~/ui/form/field-group";
import { FormPage } from "~/ui/form/form-page";
import {
  EmailField,
  HiddenField,
  PasswordField,
  PhoneField,
  TextField,
} from "~/ui/form/text-fields";
import { setUpSite } from "~/workflows/set-up-site.server";
import type { Route } from "./+types/setup";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, checkSetupLink);

export const action = (args: Route.ActionArgs) =>
  submit(args, setUpSite, async (_output, { email, password }) => {
    // The owner exists whatever happens here; without a login the next page asks for one.
    await perform(logIn, { email, password, designation: "user" }, callerOf(args)).catch(() => {});
    return redirectWithMessage(args, "/adminpannel", "Your site is ready.");
  });

export default function Setup({ loaderData: { token } }: Route.ComponentProps) {
  return (
    <main>
      <FormPage wide title="Set up your site" lead="This link works once. It makes you the owner.">
        <ActionForm>
          <FieldGroup title="Your login">
            <TextField
              name="name"
              label="Your name"
              autoComplete="name"
              className="sm:col-span-2"
            />
            <EmailField
              name="email"
              label="Your email"
              hint="You will log in with it."
              autoComplete="username"
            />
            <PasswordField name="password" label="Password" hint="At least 8 characters." isNew />
          </FieldGroup>
          <FieldGroup title="What visitors see">
            <TextField name="companyName" label="Company name" autoComplete="organization" />
            <EmailField
              name="companyEmail"
              label="Company email"
              hint="New enquiries are mailed here too."
            />
            <PhoneField name="companyPhone" label="Company phone" hint="Ten digits." />
            <PhoneField
              name="companyWhatsapp"
              label="WhatsApp number"
              hint="If it differs from the phone."
              optional
            />
          </FieldGroup>
          <HiddenField name="token" value={token} />
          <SubmitButton>Create my site</SubmitButton>
        </ActionForm>
      </FormPage>
    </main>
  );
}
