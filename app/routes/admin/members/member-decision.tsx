import { Link } from "react-router";
import { roleLabels } from "~/features/accounts/staff/labels";
import { StatusBadge } from "~/features/members/components/application-status";
import { memberRoles, suggestedRole } from "~/features/members/member-options";
import type { OutputOf } from "~/platform/operation";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField, SelectField } from "~/ui/form/choice-fields";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { Instant } from "~/ui/instant";
import type { getMemberApplication } from "~/workflows/review-member-application.server";

interface DecisionProps {
  application: OutputOf<typeof getMemberApplication>;
}

const roleOptions = memberRoles.map((value) => ({ value, label: roleLabels[value].label }));

const accountPath = (personId: number) => `/adminpannel/users/${personId}`;

export function MemberDecision({ application }: DecisionProps) {
  const { status, decidedAt, grantedRole, personId } = application;
  return (
    <section className="card grid gap-3 p-5">
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-title">Decision</h2>
        <span role="status">
          <StatusBadge status={status} />
        </span>
      </div>
      {decidedAt ? (
        <p>
          {grantedRole ? `Given the role ${roleLabels[grantedRole].label}` : "Declined"} on{" "}
          <Instant value={decidedAt} />.{" "}
          {!grantedRole && "Any document, numbers and bank details have been deleted."}
          {grantedRole && personId && (
            <Link to={accountPath(personId)} className="link">
              Open their account
            </Link>
          )}
        </p>
      ) : (
        <Choices application={application} />
      )}
    </section>
  );
}

function Choices({ application: { name, designation, login } }: DecisionProps) {
  return (
    <>
      <ActionForm intent="approve" className="grid gap-3">
        <SelectField
          name="role"
          label="Role"
          hint="User gives a login with no further rights."
          options={roleOptions}
          defaultValue={suggestedRole(designation)}
        />
        {login ? (
          <p
            className={`rounded-control p-3 ${login.isConfirmed ? "bg-sunken" : "bg-warning-soft"}`}
          >
            <Link to={accountPath(login.personId)} className="link">
              {login.name}
            </Link>{" "}
            {login.isConfirmed
              ? "has a login with this email and has confirmed it. The role is added to that login."
              : "has a login with this email but has not confirmed it, so it may be someone else's."}
          </p>
        ) : (
          <p className="text-quiet">They get a link at which to choose a password.</p>
        )}
        {login && !login.isConfirmed && (
          <CheckboxField name="linkLogin" label="I have made sure that it is the applicant's" />
        )}
        <SubmitButton className="button">{login ? "Approve" : "Approve and invite"}</SubmitButton>
      </ActionForm>
      <ConfirmButton label="Decline" question={`Decline ${name}?`} intent="decline">
        <p>
          They are told by mail. Their document, numbers and bank details are deleted, and this
          cannot be undone.
        </p>
      </ConfirmButton>
    </>
  );
}
