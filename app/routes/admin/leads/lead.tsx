import { Link } from "react-router";
import { ContactButtons } from "~/features/leads/components/contact-buttons";
import { newOwnerOptions } from "~/features/leads/components/lead-controls";
import { LeadFacts } from "~/features/leads/components/lead-facts";
import { LeadSummary } from "~/features/leads/components/lead-summary";
import { LeadTimeline } from "~/features/leads/components/lead-timeline";
import { OutcomeForm } from "~/features/leads/components/outcome-form";
import { StageBadge } from "~/features/leads/components/stage-badge";
import { addLeadNote } from "~/features/leads/follow-ups/add-note.server";
import { describeDue } from "~/features/leads/follow-ups/describe-follow-up";
import { recordOutcome } from "~/features/leads/follow-ups/record-outcome.server";
import { getLead, type LeadDetails } from "~/features/leads/get-lead.server";
import { getLeadOptions } from "~/features/leads/get-lead-options.server";
import { reassignLeads } from "~/features/leads/owners/reassign-leads.server";
import { takeLead } from "~/features/leads/owners/take-lead.server";
import { leadPath, leadsPath } from "~/features/leads/paths";
import { lostReasons } from "~/features/leads/stages";
import { intent, load, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { SelectField } from "~/ui/form/choice-fields";
import { HiddenField, TextArea } from "~/ui/form/text-fields";
import { Instant } from "~/ui/instant";
import { Panel } from "~/ui/panel";
import type { Route } from "./+types/lead";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export async function loader(args: Route.LoaderArgs) {
  return {
    lead: await load(args, getLead),
    ...(await load(args, getLeadOptions, { lists: ["owners", "branches"] })),
  };
}

export function action(args: Route.ActionArgs) {
  const done = (message: string) =>
    redirectWithMessage(args, leadPath(Number(args.params.id)), message);
  return submitOneOf(args, {
    outcome: intent(recordOutcome, ({ summary }) => done(`${summary}.`)),
    note: intent(addLeadNote, () => done("Note added.")),
    take: intent(takeLead, () => done("This lead is yours now.")),
    reassign: intent(reassignLeads, () => done("Lead reassigned.")),
  });
}

export default function Lead({ loaderData }: Route.ComponentProps) {
  const { lead, owners, branches, canManage } = loaderData;
  return (
    <>
      <AreaHeading
        title={lead.name}
        lead={<Standing lead={lead} />}
        back={{ to: leadsPath, label: "Leads" }}
      >
        <ContactButtons lead={lead} />
      </AreaHeading>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_23rem] xl:grid-rows-[auto_1fr] xl:gap-5">
        <Panel title="What happened?">
          <OutcomeForm lead={lead} today={lead.today} />
        </Panel>
        <div className="grid grid-cols-1 gap-4 xl:row-span-2 xl:gap-5">
          <Panel
            title="Details"
            action={
              <Link to="edit" className="link">
                Edit<span className="sr-only"> details</span>
              </Link>
            }
          >
            <LeadFacts
              lead={lead}
              branch={branches.find(({ value }) => Number(value) === lead.branchId)?.label}
            />
            {canManage && (
              <ActionForm
                intent="reassign"
                className="mt-4 flex flex-wrap items-end gap-2 border-t pt-3"
              >
                <HiddenField name="ids" value={lead.id} />
                <SelectField
                  name="to"
                  label="Give to"
                  options={newOwnerOptions(owners)}
                  className="flex-1"
                />
                <SubmitButton className="button-outline">Reassign</SubmitButton>
              </ActionForm>
            )}
            {!canManage && !lead.ownerId && (
              <ActionForm intent="take" className="mt-4 grid gap-3">
                <SubmitButton className="button-outline">Take this lead</SubmitButton>
              </ActionForm>
            )}
            <p className="mt-4 flex flex-wrap gap-x-5 border-t pt-1">
              <Link to="merge" className="link pt-2">
                Merge a duplicate
              </Link>
              <Link to="split" className="link pt-2">
                Split off a person
              </Link>
              {canManage && !lead.hasLogin && (
                <Link to="data" className="link pt-2">
                  Download or erase their data
                </Link>
              )}
            </p>
          </Panel>
          {lead.sharers.length > 0 && (
            <Panel title="Same phone or email" lead="Family, or this person twice.">
              <div className="grid grid-cols-1 gap-3">
                {lead.sharers.map((sharer) => (
                  <LeadSummary key={sharer.id} lead={sharer} />
                ))}
              </div>
            </Panel>
          )}
        </div>
        <Panel title="Timeline">
          <ActionForm intent="note" className="mb-6 grid grid-cols-1 gap-2">
            <TextArea name="note" label="New note" rows={2} />
            <SubmitButton className="button-outline justify-self-start">Add note</SubmitButton>
          </ActionForm>
          <LeadTimeline lead={lead} />
        </Panel>
      </div>
    </>
  );
}

function Standing({
  lead: { stage, lostReason, followUpOn, demoAt, today },
}: {
  lead: LeadDetails;
}) {
  return (
    <span className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1">
      <StageBadge stage={stage} />
      {lostReason && lostReasons[lostReason]}
      {followUpOn && <span>Follow-up: {describeDue(followUpOn, today)}</span>}
      {demoAt && (
        <span>
          Demo: <Instant value={demoAt} as="dateTime" />
        </span>
      )}
    </span>
  );
}
