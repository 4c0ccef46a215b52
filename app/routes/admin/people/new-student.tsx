import { useActionData } from "react-router";
import { InvitationSent } from "~/features/accounts/staff/components/invitation-sent";
import { createStudent } from "~/features/accounts/staff/invite-people.server";
import { isFormFailure } from "~/lib/form-failure";
import { submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { RadioField } from "~/ui/form/choice-fields";
import { EmailField, PhoneField, TextField } from "~/ui/form/text-fields";
import { loadFormFor } from "../load-form-for.server";
import type { Route } from "./+types/new-student";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => loadFormFor(args, createStudent);
export const action = (args: Route.ActionArgs) => submit(args, createStudent, (made) => made);

const languages = [
  { value: "en", label: "English" },
  { value: "hi", label: "Hindi" },
];

export default function NewStudent() {
  const actionData = useActionData<typeof action>();
  return (
    <>
      <AreaHeading
        title="Add a student"
        lead="You get a link to send them, at which they choose their own password."
        back={{ to: "/adminpannel/students", label: "Students" }}
      />
      {actionData && !isFormFailure(actionData) ? (
        <InvitationSent {...actionData} />
      ) : (
        <ActionForm className="card grid max-w-xl gap-5 p-4 sm:p-5">
          <TextField name="name" label="Full name" autoComplete="off" />
          <PhoneField name="phone" label="Phone" hint="They log in with it." autoComplete="off" />
          <EmailField name="email" label="Email" optional autoComplete="off" />
          <RadioField
            name="locale"
            label="Language of their messages"
            options={languages}
            defaultValue="en"
          />
          <SubmitButton>Create account</SubmitButton>
        </ActionForm>
      )}
    </>
  );
}
