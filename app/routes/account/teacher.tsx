import { DetailsPanel, RequestNotices, WhereNext } from "~/features/accounts/components/area-parts";
import { LoginGroup, SignInPrompt } from "~/features/accounts/components/sign-up-fields";
import type { MyDetails } from "~/features/accounts/sign-up/get-my-details.server";
import { signUpTeacher } from "~/features/accounts/sign-up/sign-up.server";
import { applyToTeach } from "~/features/accounts/sign-up/take-up-role.server";
import {
  AboutGroup,
  AddressGroup,
  ContactGroup,
  TeacherGroups,
} from "~/features/people/components/profile-groups";
import { m } from "~/paraglide/messages.js";
import { intent, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { FormPage } from "~/ui/form/form-page";
import type { Route } from "./+types/teacher";
import { AccountFrame } from "./account-frame";
import { loadArea, welcome } from "./registration.server";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => loadArea(args, ["teacher"]);

export const action = (args: Route.ActionArgs) =>
  submitOneOf(args, {
    register: intent(signUpTeacher, welcome(args, m.signup_teacher_success)),
    apply: intent(applyToTeach, ({ message }) => redirectWithMessage(args, "/teacher", message)),
  });

export default function Teacher({ loaderData: { member } }: Route.ComponentProps) {
  if (!member) {
    return (
      <FormPage wide title={m.signup_teacher_title()} lead={<SignInPrompt next="/teacher" />}>
        <ActionForm intent="register">
          <Groups />
          <LoginGroup />
          <SubmitButton>{m.area_teacher_join()}</SubmitButton>
        </ActionForm>
      </FormPage>
    );
  }

  const { login, header, details, isAdmitted } = member;
  const isWaiting = login.requests.some(
    ({ role, status }) => role === "teacher" && status === "pending",
  );
  if (!isAdmitted && !isWaiting) {
    return (
      <AccountFrame profile={header}>
        <AreaHeading title={m.signup_teacher_title()} lead={m.area_teacher_missing()} />
        <ActionForm intent="apply" className="card grid gap-5 p-4 sm:p-6">
          <RequestNotices {...login} />
          <Groups {...details} />
          <SubmitButton>{m.area_teacher_join()}</SubmitButton>
        </ActionForm>
      </AccountFrame>
    );
  }

  const { profile } = details;
  return (
    <AccountFrame profile={header}>
      <AreaHeading
        title={isAdmitted ? m.area_teacher_title() : m.teacher_waiting_title()}
        lead={m.area_greeting(login)}
      />
      <div className="grid gap-4">
        <RequestNotices {...login} />
        <DetailsPanel
          title={m.person_group_work()}
          details={[
            [m.person_subjects(), profile.subjects],
            [m.person_job_title(), profile.jobTitle],
            [m.person_current_job(), profile.currentJob],
            [m.person_experience(), profile.experience],
            [m.person_degree(), profile.degree],
            [m.person_study_field(), profile.studyField],
            [m.person_university(), profile.university],
            [m.person_graduation_year(), profile.graduationYear],
          ]}
        />
        <WhereNext login={login} here="/teacher" />
      </div>
    </AccountFrame>
  );
}

function Groups(details: Partial<MyDetails>) {
  return (
    <>
      <AboutGroup {...details} genderIsOptional />
      <ContactGroup {...details} />
      <AddressGroup {...details} />
      <TeacherGroups {...details} />
    </>
  );
}
