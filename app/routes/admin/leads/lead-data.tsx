import { Download } from "lucide-react";
import { redirect } from "react-router";
import { getLead } from "~/features/leads/get-lead.server";
import { leadPath, leadsPath } from "~/features/leads/paths";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { CheckboxField } from "~/ui/form/choice-fields";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { Panel } from "~/ui/panel";
import { eraseLead } from "~/workflows/lead-data.server";
import { loadFormFor } from "../load-form-for.server";
import type { Route } from "./+types/lead-data";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export async function loader(args: Route.LoaderArgs) {
  await loadFormFor(args, eraseLead);
  const { id, name, email, hasLogin } = await load(args, getLead);
  if (hasLogin) throw redirect(leadPath(id));
  return { id, name, email };
}

export const action = (args: Route.ActionArgs) =>
  submit(args, eraseLead, () => redirectWithMessage(args, leadsPath, "Their data is erased."));

export default function LeadData({ loaderData: { id, name, email } }: Route.ComponentProps) {
  const emailTick = email && (
    <CheckboxField
      name="emailIsTheirs"
      label={`They wrote from ${email}, so include whatever else was sent under that address`}
    />
  );
  return (
    <>
      <AreaHeading
        title="Their data"
        lead="First make sure that the request came from their own phone or email. Both actions are noted in the audit log."
        back={{ to: leadPath(id), label: name }}
      />
      <div className="grid max-w-3xl grid-cols-1 gap-4">
        <Panel
          title="Download"
          lead="Their details and enquiries, in a file to send them. Staff notes are left out, since they may speak of others."
        >
          <form method="post" action={`/files/lead-data/${id}`} className="grid gap-3">
            {emailTick}
            <button type="submit" className="button-outline justify-self-start">
              <Download size={18} /> Download their data
            </button>
          </form>
        </Panel>
        <Panel
          title="Erase"
          lead="The lead goes, with its enquiries, notes and timeline. Anyone else who enquired from the same phone, under another email, keeps a lead of their own."
        >
          <ConfirmButton
            label="Erase their data"
            question={`Erase the data of ${name}?`}
            confirmLabel="Erase for good"
          >
            <p>This cannot be undone.</p>
            {emailTick}
          </ConfirmButton>
        </Panel>
      </div>
    </>
  );
}
