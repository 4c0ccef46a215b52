import { Link, useSearchParams } from "react-router";
import { FollowUpCard } from "~/features/leads/components/follow-up-card";
import { AddLeadLink, ownerFilter } from "~/features/leads/components/lead-controls";
import { listFollowUps } from "~/features/leads/follow-ups/list-follow-ups.server";
import { recordOutcome } from "~/features/leads/follow-ups/record-outcome.server";
import { getLeadOptions } from "~/features/leads/get-lead-options.server";
import { formatCount } from "~/lib/money";
import { setFlash } from "~/platform/flash";
import { callerOf, load, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/table/pagination";
import { TableSearch } from "~/ui/table/table-search";
import { useSearchWith } from "~/ui/use-search-with";
import type { Route } from "./+types/follow-ups";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export async function loader(args: Route.LoaderArgs) {
  return {
    due: await load(args, listFollowUps),
    ...(await load(args, getLeadOptions, { lists: "owners" })),
  };
}

// No redirect, which would scroll the counsellor away from their place in the list.
export const action = (args: Route.ActionArgs) =>
  submit(args, recordOutcome, async ({ id, name, summary }) => {
    await setFlash(callerOf(args), `${name}: ${summary}.`);
    return { id };
  });

const groups = [
  { show: undefined, label: "All" },
  { show: "new", label: "New" },
  { show: "today", label: "Today" },
  { show: "overdue", label: "Overdue" },
] as const;

export default function FollowUps({
  loaderData: { due, owners, canManage },
}: Route.ComponentProps) {
  const shown = useSearchParams()[0].get("show") || undefined;
  const searchWith = useSearchWith();
  return (
    <>
      <AreaHeading title="Follow-ups">
        <AddLeadLink />
      </AreaHeading>
      <div className="flex flex-wrap items-end justify-between gap-x-6">
        <nav
          aria-label="Kinds of follow-up"
          className="mb-4 grid grid-cols-4 gap-1.5 max-sm:w-full sm:flex"
        >
          {groups.map(({ show, label }) => (
            <Link
              key={label}
              to={searchWith({ show, page: undefined })}
              aria-current={show === shown || undefined}
              className="pill gap-x-1 max-sm:flex-col max-sm:rounded-control max-sm:px-1 max-sm:py-1 max-sm:leading-tight"
            >
              {label} <span className="font-bold">{formatCount(due.counts[show ?? "all"])}</span>
            </Link>
          ))}
        </nav>
        {canManage && <TableSearch filters={[ownerFilter(owners)]} />}
      </div>
      {due.total === 0 ? (
        <EmptyState title="Nobody is waiting" icon="lucide:phone">
          This list has each new enquiry, and each follow-up on its day.
        </EmptyState>
      ) : (
        <>
          <ul className="grid grid-cols-1 gap-3">
            {due.rows.map((lead) => (
              <FollowUpCard key={lead.id} lead={lead} today={due.today} showOwner={canManage} />
            ))}
          </ul>
          <Pagination page={due} />
        </>
      )}
    </>
  );
}
