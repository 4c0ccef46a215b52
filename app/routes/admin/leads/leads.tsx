import { Link, useSearchParams } from "react-router";
import {
  AddLeadLink,
  branchFilter,
  newOwnerOptions,
  ownerFilter,
} from "~/features/leads/components/lead-controls";
import { LeadsTable, NoLeadsYet } from "~/features/leads/components/leads-table";
import { getLeadOptions } from "~/features/leads/get-lead-options.server";
import { listLeads } from "~/features/leads/list-leads.server";
import { reassignLeads } from "~/features/leads/owners/reassign-leads.server";
import { leadReportPath, leadsPath } from "~/features/leads/paths";
import { stageNames, stages } from "~/features/leads/stages";
import { formatCount } from "~/lib/money";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField, SelectField } from "~/ui/form/choice-fields";
import { TableSearch } from "~/ui/table/table-search";
import { ExportButton } from "../export-button";
import type { Route } from "./+types/leads";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export async function loader(args: Route.LoaderArgs) {
  const options = await load(args, getLeadOptions, { lists: ["owners", "branches", "sources"] });
  return { leads: await load(args, listLeads), ...options };
}

export const action = (args: Route.ActionArgs) =>
  submit(args, reassignLeads, ({ count }) =>
    redirectWithMessage(
      args,
      leadsPath + args.url.search,
      `${formatCount(count)} ${count === 1 ? "lead" : "leads"} reassigned.`,
    ),
  );

const stageOptions = [
  { value: "open", label: "Still open" },
  ...stageNames.map((value) => ({ value, label: stages[value].label })),
];

export default function Leads({ loaderData }: Route.ComponentProps) {
  const { leads, owners, branches, sources, canManage } = loaderData;
  const [parameters] = useSearchParams();
  const filters = [
    { name: "stage", label: "Stage", options: stageOptions },
    ownerFilter(owners),
    branchFilter(branches),
    { name: "source", label: "Source", options: sources },
  ];
  const narrowedBy = ["q", ...filters.map(({ name }) => name)].filter((name) =>
    parameters.get(name),
  );

  const noMatch = (
    <EmptyState title="No lead matches">
      Try part of a name, phone or email, or fewer filters.
    </EmptyState>
  );
  const reassignment = (
    <>
      {leads.total > leads.rows.length && (
        <CheckboxField
          name="everyMatch"
          label={`All ${formatCount(leads.total)} in this list`}
          className="max-sm:w-full sm:mr-3"
        />
      )}
      <SelectField
        name="to"
        label="Give to"
        options={newOwnerOptions(owners)}
        className="max-sm:flex-1 sm:w-56"
      />
      <SubmitButton>Reassign</SubmitButton>
    </>
  );
  return (
    <>
      <AreaHeading
        title="Leads"
        lead={canManage ? undefined : "Yours, and those that nobody has yet."}
      >
        <AddLeadLink />
        <Link to={leadReportPath} className="button-outline">
          Report
        </Link>
        <ExportButton kind="leads" />
      </AreaHeading>
      <TableSearch label="Name, phone or email" filters={filters} />
      <ActionForm className="grid grid-cols-1 gap-3">
        {narrowedBy.map((name) => (
          <input key={name} type="hidden" name={name} value={parameters.get(name) ?? ""} />
        ))}
        <LeadsTable
          leads={leads}
          empty={narrowedBy.length > 0 ? noMatch : <NoLeadsYet />}
          actions={canManage && reassignment}
        />
      </ActionForm>
    </>
  );
}
