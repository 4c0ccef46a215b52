import { Link, useFetcher, useSearchParams } from "react-router";
import { RoleBadges } from "~/features/accounts/staff/components/badges";
import { Contact } from "~/features/accounts/staff/components/contact";
import { instructorRoles, roleOptions } from "~/features/accounts/staff/labels";
import {
  listRoleRequests,
  type RoleRequest,
} from "~/features/accounts/staff/list-role-requests.server";
import { decideRoleRequest } from "~/features/accounts/staff/role-requests.server";
import { load, redirectWithMessage, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { HiddenField } from "~/ui/form/text-fields";
import { Instant } from "~/ui/instant";
import { DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import { useIsNarrowed } from "~/ui/table/use-is-narrowed";
import { ExportButton } from "../export-button";
import type { Route } from "./+types/role-requests";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, listRoleRequests);

export const action = (args: Route.ActionArgs) =>
  submit(args, decideRoleRequest, ({ decision }) =>
    redirectWithMessage(args, args.url.pathname, `The request is ${decision}.`),
  );

const views = { pending: "Waiting", approved: "Approved", declined: "Declined" };

const filters = [{ name: "role", label: "Role", options: roleOptions(instructorRoles) }];

export default function RoleRequests({ loaderData: requests }: Route.ComponentProps) {
  const shown = useSearchParams()[0].get("status") || "pending";
  const isNarrowed = useIsNarrowed(filters);
  return (
    <>
      <AreaHeading
        title="Requests"
        lead="Teachers and interns can learn at once, but get their role only when you approve."
      >
        <ExportButton kind="role-requests" />
      </AreaHeading>
      <nav aria-label="Requests" className="mb-4 flex flex-wrap gap-2">
        {Object.entries(views).map(([status, label]) => (
          <Link
            key={status}
            to={`?status=${status}${status === "pending" ? "" : "&sort=-asked"}`}
            aria-current={status === shown || undefined}
            className="pill"
          >
            {label}
          </Link>
        ))}
      </nav>
      {(isNarrowed || requests.total > 0) && (
        <TableSearch label="Name, phone or email" filters={filters} />
      )}
      <DataTable
        caption="Requests"
        data={requests}
        usualSort="asked"
        empty={
          isNarrowed ? (
            <EmptyState title="No request matches">Try part of a name, phone or email.</EmptyState>
          ) : (
            <EmptyState
              title={shown === "pending" ? "Nobody is waiting" : `None ${shown} yet`}
              icon="lucide:presentation"
            >
              A request arrives when someone signs up as a teacher or an intern.
            </EmptyState>
          )
        }
        columns={[
          {
            header: "Name",
            sort: "name",
            cell: ({ personId, name }) => (
              <Link to={`/adminpannel/instructors/${personId}`} className="link">
                {name}
              </Link>
            ),
          },
          { header: "Role", cell: ({ role }) => <RoleBadges roles={[role]} /> },
          { header: "Contact", cell: (request) => <Contact {...request} /> },
          { header: "Subjects", cell: ({ subjects }) => subjects },
          {
            header: "Asked",
            sort: "asked",
            cell: ({ createdAt }) => <Instant value={createdAt} />,
          },
          shown === "pending"
            ? { header: "Decision", isAction: true, cell: (row) => <Decision request={row} /> }
            : {
                header: "Decided",
                cell: ({ decidedAt }) => decidedAt && <Instant value={decidedAt} />,
              },
        ]}
      />
    </>
  );
}

function Decision({ request: { id, name } }: { request: RoleRequest }) {
  return (
    <div className="flex items-end gap-2 md:justify-end">
      <ActionForm fetcher={useFetcher()} className="grid gap-2 whitespace-normal">
        <HiddenField name="id" value={id} />
        <HiddenField name="decision" value="approved" />
        <SubmitButton className="button whitespace-nowrap">Approve</SubmitButton>
      </ActionForm>
      <ConfirmButton
        label="Decline"
        question={`Decline the request of ${name}?`}
        values={{ id, decision: "declined" }}
      >
        <p>They are told by mail, and keep their account.</p>
      </ConfirmButton>
    </div>
  );
}
