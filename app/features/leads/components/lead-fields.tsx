import { useId } from "react";
import { type Option, RadioField, SelectField } from "~/ui/form/choice-fields";
import { EmailField, PhoneField, TextField } from "~/ui/form/text-fields";
import { usualSources } from "../enquiry-origin";
import type { LeadDetails } from "../get-lead.server";
import { hasName } from "../lead-choices";

// The browser must not offer the counsellor's own details for someone else.
const notMine = { autoComplete: "off", optional: true };

export function NameAndEmailFields({ lead }: { lead?: LeadDetails }) {
  return (
    <>
      <TextField
        {...notMine}
        name="name"
        label="Name"
        defaultValue={lead && hasName(lead) ? lead.name : ""}
      />
      <EmailField {...notMine} name="email" label="Email" defaultValue={lead?.email ?? ""} />
    </>
  );
}

export function LeadPhoneField({
  phone,
  optional = true,
}: {
  phone?: string | null;
  optional?: boolean;
}) {
  return (
    <PhoneField
      {...notMine}
      optional={optional}
      name="phone"
      label="Phone"
      defaultValue={phone ?? ""}
    />
  );
}

const languages = [
  { value: "en", label: "English" },
  { value: "hi", label: "Hindi" },
];

export function PlacementFields({
  lead,
  courses,
  branches,
}: { lead?: LeadDetails } & Record<"courses" | "branches", Option[]>) {
  const sources = useId();
  return (
    <>
      <SelectField
        name="courseId"
        label="Course"
        options={courses}
        defaultValue={lead?.courseId?.toString()}
        optional
      />
      <SelectField
        name="branchId"
        label="Branch"
        options={branches}
        defaultValue={lead?.branchId?.toString()}
        optional
      />
      <TextField
        name="source"
        label="Source"
        list={sources}
        autoComplete="off"
        defaultValue={lead?.source}
        placeholder={lead ? undefined : "Phone call"}
        optional={!lead}
      />
      <datalist id={sources}>
        {usualSources.map((source) => (
          <option key={source} value={source} />
        ))}
      </datalist>
      <RadioField
        name="locale"
        label="Language"
        options={languages}
        defaultValue={lead?.locale ?? "en"}
      />
    </>
  );
}
