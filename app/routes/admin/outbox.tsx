import { useFetcher } from "react-router";
import { listOutbox, type OutboxRow } from "~/features/outbox/list-outbox.server";
import { retryOutboxJob } from "~/features/outbox/retry-outbox-job.server";
import { load, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { Badge } from "~/ui/badge";
import { EmptyState } from "~/ui/empty-state";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { HiddenField } from "~/ui/form/text-fields";
import { Instant } from "~/ui/instant";
import { Notice } from "~/ui/notice";
import { DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import { useIsNarrowed } from "~/ui/table/use-is-narrowed";
import type { Route } from "./+types/outbox";
import { ExportButton } from "./export-button";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, listOutbox);
export const action = (args: Route.ActionArgs) => submit(args, retryOutboxJob, (job) => job);

const statuses = {
  waiting: { label: "Waiting", tone: "warning" },
  sent: { label: "Sent", tone: "success" },
  failed: { label: "Failed", tone: "danger" },
} as const;

const statusOptions = Object.entries(statuses).map(([value, { label }]) => ({ value, label }));
const filters = [{ name: "status", label: "Status", options: statusOptions }];

export default function Outbox({ loaderData: outbox }: Route.ComponentProps) {
  const isNarrowed = useIsNarrowed(filters);
  return (
    <>
      <AreaHeading title="Outbox" lead="Mail that cannot be sent is tried again for two days.">
        <ExportButton kind="outbox" />
      </AreaHeading>
      {!outbox.hasMailServer && (
        <div className="mb-4">
          <Notice tone="warning">
            No mail server is set, so mail waits here. Set SMTP_URL and restart Pathshala to send
            it.
          </Notice>
        </div>
      )}
      {(isNarrowed || outbox.total > 0) && (
        <TableSearch label="Address or subject" filters={filters} />
      )}
      <DataTable
        caption="Outbox"
        data={outbox}
        usualSort="-written"
        empty={
          isNarrowed ? (
            <EmptyState title="No mail matches">Try part of an address or a subject.</EmptyState>
          ) : (
            <EmptyState title="No mail yet" icon="lucide:send" />
          )
        }
        columns={[
          { header: "Subject", cell: ({ subject }) => subject },
          { header: "To", sort: "to", cell: ({ recipient }) => recipient },
          {
            header: "Written",
            sort: "-written",
            cell: ({ createdAt }) => <Instant value={createdAt} as="dateTime" />,
          },
          { header: "Status", sort: "status", cell: (job) => <Status job={job} /> },
          {
            header: "Actions",
            isAction: true,
            cell: (job) => job.status === "failed" && <Retry id={job.id} />,
          },
        ]}
      />
    </>
  );
}

function Status({ job }: { job: OutboxRow }) {
  const { label, tone } = statuses[job.status];
  return (
    <div>
      <Badge tone={tone}>{label}</Badge>
      {job.lastError && <p className="text-caption text-quiet">{job.lastError}</p>}
    </div>
  );
}

function Retry({ id }: { id: number }) {
  return (
    <ActionForm fetcher={useFetcher()} className="">
      <HiddenField name="id" value={id} />
      <SubmitButton className="button-outline">Try again</SubmitButton>
    </ActionForm>
  );
}
