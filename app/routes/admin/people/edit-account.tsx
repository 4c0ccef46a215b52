import { useLocation } from "react-router";
import {
  correctLoginPhone,
  correctProfile,
  getAccountProfile,
} from "~/features/accounts/staff/correct-account.server";
import { ProfileFields } from "~/features/people/components/profile-fields";
import { intent, load, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { PhoneField } from "~/ui/form/text-fields";
import { useUnsavedWarning } from "~/ui/form/use-unsaved-warning";
import { Panel } from "~/ui/panel";
import type { Route } from "./+types/edit-account";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

const accountPathFrom = (editPath: string) => editPath.replace(/\/edit\/?$/i, "");

export const loader = (args: Route.LoaderArgs) => load(args, getAccountProfile);

export function action(args: Route.ActionArgs) {
  const say = (message: string) => () =>
    redirectWithMessage(args, accountPathFrom(args.url.pathname), message);
  return submitOneOf(args, {
    profile: intent(correctProfile, say("The profile is saved.")),
    phone: intent(correctLoginPhone, say("The login phone is saved.")),
  });
}

export default function EditAccount({ loaderData: account }: Route.ComponentProps) {
  const back = { to: accountPathFrom(useLocation().pathname), label: account.profile.name };
  return (
    <>
      <AreaHeading title="Edit account" back={back} />
      <div className="grid max-w-3xl grid-cols-1 gap-4" {...useUnsavedWarning()}>
        <Panel
          title="Login phone"
          lead="It becomes their contact too. A link that was handed over stops working."
        >
          <ActionForm intent="phone" className="flex flex-wrap items-end gap-3">
            <PhoneField
              name="phone"
              label="Logs in with"
              defaultValue={account.loginPhone ?? ""}
              autoComplete="off"
              className="min-w-48 flex-1"
            />
            <SubmitButton className="button-outline">Save login phone</SubmitButton>
          </ActionForm>
        </Panel>
        <div className="card p-4 sm:p-5">
          <ActionForm intent="profile">
            <ProfileFields
              {...account}
              consentLabel="The guardian has agreed that these details are kept and used for this account."
            />
            <SubmitButton>Save profile</SubmitButton>
          </ActionForm>
        </div>
      </div>
    </>
  );
}
