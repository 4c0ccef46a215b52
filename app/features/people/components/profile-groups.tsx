// The parts of a form about a person. They match the rules in ../profile-rules.ts.
import { type ReactNode, useState } from "react";
import { formatDay, parseDay } from "~/lib/typed-day";
import { m } from "~/paraglide/messages.js";
import { getLocale } from "~/paraglide/runtime.js";
import { CheckboxField, RadioField, SelectField } from "~/ui/form/choice-fields";
import { FieldGroup } from "~/ui/form/field-group";
import { EmailField, PhoneField, TextField } from "~/ui/form/text-fields";
import { isMinor } from "../age";
import { type Gender, genderLabels, genders } from "../genders";
import type { Profile } from "../people.server";
import { stateOptions } from "../states";

interface GroupProps {
  /** What the fields hold at first. */
  profile?: Partial<Profile>;
  /** Marks every field but the name as optional. */
  optional?: boolean;
}

function fieldsOf({ profile, optional }: GroupProps) {
  return (name: keyof Profile) => {
    const value = String(profile?.[name] ?? "");
    const isDay = name === "dob" || name === "endingDate";
    return { name, optional, defaultValue: isDay ? formatDay(value) : value };
  };
}

interface AboutProps extends GroupProps {
  offeredGenders?: readonly Gender[];
  genderIsOptional?: boolean;
  /** Whether a guardian's consent is on record. */
  guardianConsent?: boolean;
  /** For a form that someone other than the family fills in. */
  consentLabel?: string;
}

/** Name, date of birth and gender, then the guardian's part unless the date is an adult's. */
export function AboutGroup(props: AboutProps) {
  const { offeredGenders = genders, genderIsOptional = props.optional } = props;
  const field = fieldsOf(props);
  const [dob, setDob] = useState(props.profile?.dob ?? undefined);
  return (
    <>
      <FieldGroup title={m.person_group_about()}>
        <TextField
          {...field("name")}
          optional={false}
          label={m.label_full_name()}
          autoComplete="name"
        />
        <TextField
          {...field("dob")}
          label={m.person_dob()}
          hint={m.person_date_hint()}
          autoComplete="bday"
          onChange={(event) => setDob(parseDay(event.target.value))}
        />
        <RadioField
          {...field("gender")}
          optional={genderIsOptional}
          label={m.person_gender()}
          options={offeredGenders.map((value) => ({ value, label: genderLabels[value]() }))}
          className="col-span-full"
        />
      </FieldGroup>
      <GuardianGroup {...props} isNeeded={!!dob && isMinor(dob)} />
    </>
  );
}

/** Always in sight without scripts, and whenever one of its fields has been refused. */
function GuardianGroup(props: AboutProps & { isNeeded: boolean }) {
  const { profile, guardianConsent, consentLabel, isNeeded } = props;
  const field = fieldsOf({ profile });
  const unlessRefused = "hidden has-aria-invalid:block noscript:block";
  return (
    <div className={`rounded-card bg-sunken p-4 sm:p-5 ${isNeeded ? "" : unlessRefused}`}>
      <FieldGroup title={m.person_group_guardian()}>
        <p className="col-span-full -mt-2 text-small text-quiet">{m.person_guardian_hint()}</p>
        <TextField {...field("guardianName")} label={m.person_guardian_name()} autoComplete="off" />
        <PhoneField
          {...field("guardianPhone")}
          label={m.person_guardian_phone()}
          autoComplete="off"
        />
        <EmailField
          {...field("guardianEmail")}
          optional
          label={m.person_guardian_email()}
          autoComplete="off"
        />
        <CheckboxField
          name="guardianConsent"
          label={consentLabel ?? m.person_guardian_consent()}
          defaultChecked={guardianConsent}
          className="col-span-full"
        />
      </FieldGroup>
    </div>
  );
}

export function ContactGroup(props: GroupProps & { children?: ReactNode }) {
  const field = fieldsOf(props);
  return (
    <FieldGroup title={m.person_group_contact()}>
      <PhoneField {...field("phone")} label={m.label_phone()} />
      <PhoneField {...field("whatsapp")} label={m.person_whatsapp()} />
      {props.children}
    </FieldGroup>
  );
}

export function AddressGroup(props: GroupProps) {
  const field = fieldsOf(props);
  return (
    <FieldGroup title={m.person_group_address()}>
      <TextField {...field("address")} label={m.person_address()} autoComplete="street-address" />
      <TextField {...field("city")} label={m.person_city()} autoComplete="address-level2" />
      <SelectField
        {...field("state")}
        label={m.person_state()}
        options={stateOptions(getLocale())}
        autoComplete="address-level1"
      />
      <TextField
        {...field("pincode")}
        label={m.person_pincode()}
        inputMode="numeric"
        autoComplete="postal-code"
      />
    </FieldGroup>
  );
}

export function StudentGroup(props: GroupProps) {
  const field = fieldsOf(props);
  return (
    <FieldGroup title={m.person_group_studies()}>
      <TextField
        {...field("education")}
        label={m.person_education()}
        hint={m.person_education_hint()}
      />
      <TextField {...field("schoolName")} label={m.person_school()} />
      <TextField
        {...field("endingDate")}
        label={m.person_ending_date()}
        hint={m.person_ending_hint()}
      />
    </FieldGroup>
  );
}

export function TeacherGroups(props: GroupProps) {
  const field = fieldsOf(props);
  return (
    <>
      <FieldGroup title={m.person_group_work()}>
        <TextField
          {...field("jobTitle")}
          label={m.person_job_title()}
          autoComplete="organization-title"
        />
        <TextField {...field("currentJob")} label={m.person_current_job()} />
        <TextField
          {...field("subjects")}
          label={m.person_subjects()}
          hint={m.person_subjects_hint()}
        />
        <TextField
          {...field("experience")}
          optional
          label={m.person_experience()}
          inputMode="decimal"
        />
      </FieldGroup>
      <FieldGroup title={m.person_group_degree()}>
        <TextField {...field("degree")} label={m.person_degree()} />
        <TextField {...field("studyField")} label={m.person_study_field()} />
        <TextField {...field("university")} label={m.person_university()} />
        <TextField
          {...field("graduationYear")}
          optional
          label={m.person_graduation_year()}
          inputMode="numeric"
        />
      </FieldGroup>
    </>
  );
}
