import { LeadSummary } from "~/features/leads/components/lead-summary";
import { getLead } from "~/features/leads/get-lead.server";
import { listLeads } from "~/features/leads/list-leads.server";
import { leadPath } from "~/features/leads/paths";
import { mergeLeads } from "~/features/leads/people/merge-leads.server";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import type { Route } from "./+types/merge-leads";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export async function loader(args: Route.LoaderArgs) {
  const lead = await load(args, getLead);
  const isSearch = Boolean(args.url.searchParams.get("q"));
  const found = isSearch ? (await load(args, listLeads)).rows : lead.sharers;
  return { lead, isSearch, others: found.filter(({ id }) => id !== lead.id) };
}

export const action = (args: Route.ActionArgs) =>
  submit(args, mergeLeads, ({ id }) =>
    redirectWithMessage(args, leadPath(id), "The two leads are now one."),
  );

export default function MergeLead({
  loaderData: { lead, isSearch, others },
}: Route.ComponentProps) {
  return (
    <div className="max-w-3xl">
      <AreaHeading
        title="Merge a duplicate"
        lead={`Find the other lead that is also ${lead.name}.`}
        back={{ to: leadPath(lead.id), label: lead.name }}
      />
      <TableSearch label="Name, phone or email" />
      <DataTable
        caption="Leads to merge"
        data={others}
        empty={
          <EmptyState
            title={isSearch ? "No other lead matches" : "No lead shares their phone or email"}
          >
            Search by part of a name, or by another number that they use.
          </EmptyState>
        }
        columns={[
          {
            header: "Who",
            cell: (other) => (
              <div className="font-normal">
                <LeadSummary lead={other} />
              </div>
            ),
          },
          { header: "Owner", cell: ({ ownerName }) => ownerName ?? "Unassigned" },
          {
            header: "Actions",
            isAction: true,
            cell: (other) => (
              <ConfirmButton
                label={
                  <>
                    Merge<span className="sr-only"> {other.name}</span>
                  </>
                }
                question={`Merge ${other.name} into ${lead.name}?`}
                confirmLabel="Merge them"
                values={{ otherId: other.id }}
                className="button-outline"
              >
                <p>
                  Its enquiries, notes, phones and emails move here, and it leaves the list. Do not
                  merge relatives who only share a phone.
                </p>
              </ConfirmButton>
            ),
          },
        ]}
      />
    </div>
  );
}
