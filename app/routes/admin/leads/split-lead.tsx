import { LeadPhoneField, NameAndEmailFields } from "~/features/leads/components/lead-fields";
import { titleOfEnquiry } from "~/features/leads/describe-enquiry";
import { getLead } from "~/features/leads/get-lead.server";
import { leadPath } from "~/features/leads/paths";
import { splitLead } from "~/features/leads/people/split-lead.server";
import { dayOf } from "~/lib/dates";
import { formatDay } from "~/lib/days";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxGroup } from "~/ui/form/checkbox-group";
import { FieldGroup } from "~/ui/form/field-group";
import { useSiteFacts } from "~/ui/site-facts";
import type { Route } from "./+types/split-lead";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getLead);

export const action = (args: Route.ActionArgs) =>
  submit(args, splitLead, ({ newId }) =>
    redirectWithMessage(args, leadPath(newId), "They have a lead of their own now."),
  );

export default function SplitLead({ loaderData: lead }: Route.ComponentProps) {
  const { timeZone } = useSiteFacts();
  const option = (
    record: { id: number; createdAt: Date },
    label: string,
    ...details: (string | null)[]
  ) => ({
    value: String(record.id),
    label,
    hint: [...details, formatDay(dayOf(record.createdAt, timeZone))].filter(Boolean).join(" · "),
  });
  const enquiries = lead.enquiries.map((sent) =>
    option(sent, sent.name, titleOfEnquiry(sent), sent.phone, sent.email),
  );
  const events = lead.events
    .filter(({ kind }) => kind !== "change")
    .map((event) => option(event, event.summary, event.note));
  return (
    <div className="max-w-3xl">
      <AreaHeading
        title="Split off a person"
        lead={`For someone who shares a phone or email with ${lead.name}. Tick what is theirs, and it moves to a lead of their own.`}
        back={{ to: leadPath(lead.id), label: lead.name }}
      />
      <ActionForm className="card grid grid-cols-1 gap-5 p-4 sm:p-6">
        {enquiries.length > 0 && (
          <CheckboxGroup name="enquiryIds" label="Their enquiries" options={enquiries} />
        )}
        {events.length > 0 && (
          <CheckboxGroup name="eventIds" label="Calls and notes about them" options={events} />
        )}
        <FieldGroup title="Who they are">
          <p className="col-span-full -my-2 text-quiet">
            What you leave empty comes from their first enquiry. Without one, they share this lead's
            phone.
          </p>
          <NameAndEmailFields />
          <LeadPhoneField />
        </FieldGroup>
        <SubmitButton>Make their lead</SubmitButton>
      </ActionForm>
    </div>
  );
}
