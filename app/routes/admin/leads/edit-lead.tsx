import {
  LeadPhoneField,
  NameAndEmailFields,
  PlacementFields,
} from "~/features/leads/components/lead-fields";
import { contactModes, contactTimes } from "~/features/leads/enquiry-options";
import { getLead } from "~/features/leads/get-lead.server";
import { getLeadOptions } from "~/features/leads/get-lead-options.server";
import { leadPath } from "~/features/leads/paths";
import { editLead } from "~/features/leads/people/edit-lead.server";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { optionsOf, SelectField } from "~/ui/form/choice-fields";
import { FieldGroup } from "~/ui/form/field-group";
import type { Route } from "./+types/edit-lead";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export async function loader(args: Route.LoaderArgs) {
  return {
    lead: await load(args, getLead),
    ...(await load(args, getLeadOptions, { lists: ["courses", "branches"] })),
  };
}

export const action = (args: Route.ActionArgs) =>
  submit(args, editLead, ({ id }) => redirectWithMessage(args, leadPath(id), "Details saved."));

export default function EditLead({ loaderData }: Route.ComponentProps) {
  const { lead } = loaderData;
  return (
    <>
      <AreaHeading
        title="Edit details"
        lead={lead.hasLogin && "Their login keeps its own name, phone and email."}
        back={{ to: leadPath(lead.id), label: lead.name }}
      />
      <ActionForm className="card grid max-w-3xl grid-cols-1 gap-5 p-4 sm:p-6">
        <FieldGroup title="How to reach them">
          <NameAndEmailFields lead={lead} />
          <LeadPhoneField phone={lead.phone} />
          <SelectField
            name="contactMode"
            label="Contact by"
            options={optionsOf(contactModes)}
            defaultValue={lead.contactMode ?? ""}
            optional
          />
          <SelectField
            name="contactTime"
            label="Best time"
            options={optionsOf(contactTimes)}
            defaultValue={lead.contactTime ?? ""}
            optional
          />
        </FieldGroup>
        <FieldGroup title="What they came for">
          <PlacementFields {...loaderData} />
        </FieldGroup>
        <SubmitButton>Save details</SubmitButton>
      </ActionForm>
    </>
  );
}
