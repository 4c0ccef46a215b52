import { useActionData } from "react-router";
import { InvitationSent } from "~/features/accounts/staff/components/invitation-sent";
import { inviteStaff } from "~/features/accounts/staff/invite-people.server";
import { roleOptions } from "~/features/accounts/staff/labels";
import { isFormFailure } from "~/lib/form-failure";
import { reaches, staffRoles } from "~/lib/permissions";
import { submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxGroup } from "~/ui/form/checkbox-group";
import { EmailField, PhoneField, TextField } from "~/ui/form/text-fields";
import { loadFormFor } from "../load-form-for.server";
import { useStaffMember } from "../use-staff-member";
import type { Route } from "./+types/invite-staff";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => loadFormFor(args, inviteStaff);
export const action = (args: Route.ActionArgs) => submit(args, inviteStaff, (made) => made);

export default function InviteStaff() {
  const actionData = useActionData<typeof action>();
  const staff = useStaffMember();
  const offered = staffRoles.filter((role) => reaches(staff, [role]));
  return (
    <>
      <AreaHeading
        title="Invite staff"
        lead="They get a link at which they choose their own password."
        back={{ to: "/adminpannel/staff", label: "Staff" }}
      />
      {actionData && !isFormFailure(actionData) ? (
        <InvitationSent {...actionData} />
      ) : (
        <ActionForm className="card grid max-w-xl gap-5 p-4 sm:p-5">
          <TextField name="name" label="Full name" autoComplete="off" />
          <EmailField name="email" label="Email" autoComplete="off" />
          <PhoneField
            name="phone"
            label="Phone"
            hint="To send the link by WhatsApp."
            optional
            autoComplete="off"
          />
          <CheckboxGroup name="roles" label="Roles" options={roleOptions(offered)} />
          <SubmitButton>Invite</SubmitButton>
        </ActionForm>
      )}
    </>
  );
}
