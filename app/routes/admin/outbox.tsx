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
import type { Route } from "./+types/outbox";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, listOutbox);
export const action = (args: Route.ActionArgs) => submit(args, retryOutboxJob, (job) => job);

const statuses = {
  waiting: <Badge tone="warning">Waiting</Badge>,
  sent: <Badge tone="success">Sent</Badge>,
  failed: <Badge tone="danger">Failed</Badge>,
};

export default function Outbox({ loaderData: outbox }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading title="Outbox" lead="Mail that cannot be sent is tried again for two days." />
      {!outbox.hasMailServer && (
        <div className="mb-4">
          <Notice tone="warning">
            No mail server is set, so mail waits here. Set SMTP_URL and restart Pathshala to send
            it.
          </Notice>
        </div>
      )}
      <DataTable
        caption="Outbox"
        data={outbox}
        empty={<EmptyState title="No mail yet" icon="lucide:send" />}
        columns={[
          { header: "Subject", cell: ({ subject }) => subject },
          { header: "To", cell: ({ recipient }) => recipient },
          {
            header: "Written",
            cell: ({ createdAt }) => <Instant value={createdAt} as="dateTime" />,
          },
          { header: "Status", cell: (job) => <Status job={job} /> },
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
  return (
    <div>
      {statuses[job.status]}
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
