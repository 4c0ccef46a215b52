import { useActionData } from "react-router";
import { type ApiKeyRow, listApiKeys } from "~/features/accounts/api-keys/list-api-keys.server";
import { createApiKey, revokeApiKey } from "~/features/accounts/api-keys/manage-api-keys.server";
import { RoleBadges } from "~/features/accounts/staff/components/badges";
import { roleOptions } from "~/features/accounts/staff/labels";
import { keyRoles } from "~/lib/permissions";
import type { OutputOf } from "~/platform/operation";
import { intent, load, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { Badge } from "~/ui/badge";
import { EmptyState } from "~/ui/empty-state";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { SelectField } from "~/ui/form/choice-fields";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { TextField } from "~/ui/form/text-fields";
import { Instant } from "~/ui/instant";
import { ShownOnce } from "~/ui/shown-once";
import { DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import { useIsNarrowed } from "~/ui/table/use-is-narrowed";
import { ExportButton } from "../export-button";
import type { Route } from "./+types/api-keys";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, listApiKeys);

export const action = (args: Route.ActionArgs) =>
  submitOneOf<Response | OutputOf<typeof createApiKey>>(args, {
    create: intent(createApiKey, (made) => made),
    revoke: intent(revokeApiKey, () =>
      redirectWithMessage(args, args.url.pathname, "The key is revoked."),
    ),
  });

const statusOptions = [
  { value: "kept", label: "Not revoked" },
  { value: "revoked", label: "Revoked" },
];
const filters = [
  { name: "role", label: "Role", options: roleOptions(keyRoles) },
  { name: "status", label: "Status", options: statusOptions },
];

export default function ApiKeys({ loaderData: keys }: Route.ComponentProps) {
  const actionData = useActionData<typeof action>();
  const isNarrowed = useIsNarrowed(filters);
  return (
    <>
      <AreaHeading title="API keys" lead="A key lets a program do what one role can do.">
        <a href="/api/v1/openapi.json" className="button-outline">
          OpenAPI document
        </a>
        <ExportButton kind="api-keys" />
      </AreaHeading>
      <div className="mb-6 grid grid-cols-1 gap-4">
        {actionData && "key" in actionData && (
          <ShownOnce
            key={actionData.id}
            title={`The key for ${actionData.name}`}
            noun="key"
            secret={actionData.key}
            note="Copy it now: it is not shown again. The program sends it in the Authorization header, after the word Bearer."
          />
        )}
        <ActionForm
          intent="create"
          className="card grid items-end gap-4 p-4 sm:p-5 md:grid-cols-[2fr_1fr_auto]"
        >
          <TextField name="name" label="What it is for" maxLength={60} autoComplete="off" />
          <SelectField name="role" label="Role" options={roleOptions(keyRoles)} />
          <SubmitButton>Make a key</SubmitButton>
        </ActionForm>
      </div>
      {(isNarrowed || keys.total > 0) && (
        <TableSearch label="Name, ending or maker" filters={filters} />
      )}
      <DataTable
        caption="API keys"
        data={keys}
        usualSort="-made"
        empty={
          isNarrowed ? (
            <EmptyState title="No key matches">Try part of its name, or fewer filters.</EmptyState>
          ) : (
            <EmptyState title="No keys yet" icon="lucide:key-round">
              Make one for each program, so that you can revoke one without stopping the others.
            </EmptyState>
          )
        }
        columns={[
          {
            header: "Key",
            sort: "name",
            cell: ({ name, ending }) => (
              <>
                {name}
                <span className="block text-caption font-normal text-quiet">Ends in {ending}</span>
              </>
            ),
          },
          { header: "Role", cell: ({ role }) => <RoleBadges roles={[role]} /> },
          {
            header: "Made",
            sort: "-made",
            cell: ({ createdAt, maker }) => (
              <div>
                <Instant value={createdAt} />
                <p className="text-caption text-quiet">by {maker}</p>
              </div>
            ),
          },
          {
            header: "Last used",
            sort: "-used",
            cell: ({ lastUsedAt }) =>
              lastUsedAt ? <Instant value={lastUsedAt} as="dateTime" /> : "Never",
          },
          { header: "Status", cell: statusOf },
          { header: "Actions", isAction: true, cell: revokeButton },
        ]}
      />
    </>
  );
}

function statusOf({ revokedAt, works }: ApiKeyRow) {
  if (revokedAt) return <Badge tone="neutral">Revoked</Badge>;
  if (works) return <Badge tone="success">Active</Badge>;
  return <Badge tone="warning">Maker lacks the right</Badge>;
}

function revokeButton({ id, name, revokedAt }: ApiKeyRow) {
  if (revokedAt) return null;
  return (
    <ConfirmButton intent="revoke" values={{ id }} label="Revoke" question={`Revoke ${name}?`}>
      <p>Any program that uses this key stops working at once. This cannot be undone.</p>
    </ConfirmButton>
  );
}
