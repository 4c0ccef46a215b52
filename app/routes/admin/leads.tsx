import { useSearchParams } from "react-router";
import { LeadsTable, NoLeadsYet } from "~/features/leads/components/leads-table";
import { listLeads } from "~/features/leads/list-leads.server";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { TableSearch } from "~/ui/table/table-search";
import type { Route } from "./+types/leads";

export const loader = (args: Route.LoaderArgs) => load(args, listLeads);

export default function Leads({ loaderData: leads }: Route.ComponentProps) {
  const isSearch = Boolean(useSearchParams()[0].get("q"));
  const noMatch = (
    <EmptyState title="No lead matches">Try part of a name, phone or email.</EmptyState>
  );
  return (
    <>
      <AreaHeading title="Leads" lead="Everyone who has enquired, the latest first." />
      <TableSearch label="Name, phone or email" />
      <LeadsTable leads={leads} empty={isSearch ? noMatch : <NoLeadsYet />} />
    </>
  );
}
