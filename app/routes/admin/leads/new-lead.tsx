import { ChevronDown } from "lucide-react";
import {
  LeadPhoneField,
  NameAndEmailFields,
  PlacementFields,
} from "~/features/leads/components/lead-fields";
import { getLeadOptions } from "~/features/leads/get-lead-options.server";
import { leadPath, leadsPath } from "~/features/leads/paths";
import { addLead } from "~/features/leads/people/add-lead.server";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { TextArea } from "~/ui/form/text-fields";
import type { Route } from "./+types/new-lead";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) =>
  load(args, getLeadOptions, { lists: ["courses", "branches"] });

export const action = (args: Route.ActionArgs) =>
  submit(args, addLead, ({ id, isNew }) =>
    redirectWithMessage(
      args,
      leadPath(id),
      isNew ? "Lead added." : "They are a lead already. Here it is.",
    ),
  );

export default function NewLead({ loaderData: options, actionData }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading
        title="Add a lead"
        lead="The phone number is enough. Nothing is sent to them."
        back={{ to: leadsPath, label: "Leads" }}
      />
      <ActionForm className="card grid max-w-3xl grid-cols-1 gap-4 p-4 sm:p-6">
        <div className="sm:w-1/2 sm:pr-2.5">
          <LeadPhoneField optional={false} />
        </div>
        <details open={Boolean(actionData) || undefined}>
          <summary className="link inline-flex min-h-11 items-center gap-1">
            Name, course and more <ChevronDown size={16} className="chevron" />
          </summary>
          <div className="mt-2 grid gap-5 sm:grid-cols-2">
            <NameAndEmailFields />
            <PlacementFields {...options} />
            <TextArea name="note" label="Note" rows={2} className="col-span-full" optional />
          </div>
        </details>
        <SubmitButton>Add lead</SubmitButton>
      </ActionForm>
    </>
  );
}
