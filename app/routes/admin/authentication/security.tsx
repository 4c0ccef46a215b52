import { Link } from "react-router";
import {
  getSecuritySettings,
  setSecuritySettings,
} from "~/features/accounts/staff/manage-security.server";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField } from "~/ui/form/choice-fields";
import { Panel } from "~/ui/panel";
import type { Route } from "./+types/security";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getSecuritySettings);

export const action = (args: Route.ActionArgs) =>
  submit(args, setSecuritySettings, () =>
    redirectWithMessage(args, args.url.pathname, "The security settings are saved."),
  );

export default function Security({ loaderData: settings }: Route.ComponentProps) {
  const { staffWithoutTwoStep } = settings;
  return (
    <>
      <AreaHeading title="Security" lead="Rules for signing up and logging in." />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[3fr_2fr]">
        <ActionForm className="card grid gap-5 p-4 sm:p-5">
          <CheckboxField
            name="staffNeedTwoStep"
            label={<strong>Staff need two-step login</strong>}
            hint="Staff who have not set up an authenticator app cannot open the back office until they do, and their API keys stop."
            defaultChecked={settings.staffNeedTwoStep}
          />
          <CheckboxField
            name="gmailOnly"
            label={<strong>Gmail addresses only</strong>}
            hint="Sign-up refuses any other address. Existing accounts, and those that staff make, are not affected."
            defaultChecked={settings.gmailOnly}
          />
          <SubmitButton>Save</SubmitButton>
        </ActionForm>
        <Panel title="Staff without two-step login">
          {staffWithoutTwoStep.length === 0 && <p className="text-quiet">Everyone has it.</p>}
          <ul className="empty:hidden">
            {staffWithoutTwoStep.map(({ personId, name }) => (
              <li key={personId}>
                <Link to={`/adminpannel/staff/${personId}`} className="link inline-block py-2">
                  {name}
                </Link>
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </>
  );
}
