import { DetailsPanel, RequestNotices, WhereNext } from "~/features/accounts/components/area-parts";
import { LoginGroup, SignInPrompt } from "~/features/accounts/components/sign-up-fields";
import type { MyDetails } from "~/features/accounts/sign-up/get-my-details.server";
import { signUpStudent } from "~/features/accounts/sign-up/sign-up.server";
import { becomeStudent } from "~/features/accounts/sign-up/take-up-role.server";
import {
  AboutGroup,
  AddressGroup,
  ContactGroup,
  StudentGroup,
} from "~/features/people/components/profile-groups";
import { formatDay } from "~/lib/typed-day";
import { m } from "~/paraglide/messages.js";
import { intent, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { FormPage } from "~/ui/form/form-page";
import type { Route } from "./+types/student";
import { AccountFrame } from "./account-frame";
import { loadArea, welcome } from "./registration.server";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => loadArea(args, ["student", "intern"]);

export const action = (args: Route.ActionArgs) =>
  submitOneOf(args, {
    register: intent(signUpStudent, welcome(args, m.signup_student_success)),
    join: intent(becomeStudent, ({ message }) => redirectWithMessage(args, "/student", message)),
  });

export default function Student({ loaderData: { member } }: Route.ComponentProps) {
  if (!member) {
    return (
      <FormPage wide title={m.signup_student_title()} lead={<SignInPrompt next="/student" />}>
        <ActionForm intent="register">
          <Groups />
          <LoginGroup />
          <SubmitButton>{m.area_student_join()}</SubmitButton>
        </ActionForm>
      </FormPage>
    );
  }

  const { login, header, details } = member;
  if (!member.isAdmitted) {
    return (
      <AccountFrame profile={header}>
        <AreaHeading title={m.signup_student_title()} lead={m.area_student_missing()} />
        <ActionForm intent="join" className="card grid gap-5 p-4 sm:p-6">
          <Groups {...details} />
          <SubmitButton>{m.area_student_join()}</SubmitButton>
        </ActionForm>
      </AccountFrame>
    );
  }

  const { education, schoolName, endingDate } = details.profile;
  return (
    <AccountFrame profile={header}>
      <AreaHeading title={m.area_student_title()} lead={m.area_greeting(login)} />
      <div className="grid gap-4">
        <RequestNotices {...login} />
        <WhereNext login={login} here="/student" />
        <DetailsPanel
          title={m.person_group_studies()}
          details={[
            [m.person_education(), education],
            [m.person_school(), schoolName],
            [m.person_ending_date(), endingDate && formatDay(endingDate)],
          ]}
        />
      </div>
    </AccountFrame>
  );
}

function Groups(details: Partial<MyDetails>) {
  return (
    <>
      <AboutGroup {...details} />
      <ContactGroup {...details} />
      <AddressGroup {...details} />
      <StudentGroup {...details} />
    </>
  );
}
