import type { ReactNode } from "react";
import type { EditableProfile } from "../edit-profile.server";
import {
  AboutGroup,
  AddressGroup,
  ContactGroup,
  StudentGroup,
  TeacherGroups,
} from "./profile-groups";

/** The groups that apply to a person. Children follow the phone numbers. */
export function ProfileFields(
  props: EditableProfile & { consentLabel?: string; children?: ReactNode },
) {
  const { profile, guardianConsent, consentLabel, studies, teaches, children } = props;
  const groups = { profile, optional: true };
  return (
    <>
      <AboutGroup {...groups} guardianConsent={guardianConsent} consentLabel={consentLabel} />
      <ContactGroup {...groups}>{children}</ContactGroup>
      <AddressGroup {...groups} />
      {studies && <StudentGroup {...groups} />}
      {teaches && <TeacherGroups {...groups} />}
    </>
  );
}
