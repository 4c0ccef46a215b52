import { Link, redirect } from "react-router";
import { isFormFailure } from "~/lib/form-failure";
import { formatCount } from "~/lib/money";
import { load, submit } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { Badge } from "~/ui/badge";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { RadioField } from "~/ui/form/choice-fields";
import { FileField } from "~/ui/form/file-field";
import { TextField } from "~/ui/form/text-fields";
import { Instant } from "~/ui/instant";
import { Panel } from "~/ui/panel";
import { DataTable } from "~/ui/table/data-table";
import { type ImportState, listImports } from "~/workflows/imports/get-import.server";
import { uploadImport } from "~/workflows/imports/upload-import.server";
import type { Route } from "./+types/imports";
import { importsPath, kinds } from "./wording";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, listImports);
export const action = (args: Route.ActionArgs) =>
  submit(args, uploadImport, ({ id }) => redirect(`${importsPath}/${id}`, 303));

const kindOptions = Object.entries(kinds).map(([value, { label }]) => ({ value, label }));

export default function Imports({ loaderData: imports, actionData }: Route.ComponentProps) {
  return (
    <>
      <AreaHeading
        title="Import"
        lead="Bring in a spreadsheet. You see what it would add before anything is written."
      />
      <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
        <ActionForm hasFiles className="card grid grid-cols-1 gap-5 p-4 sm:p-5">
          <RadioField name="kind" label="What does the file hold?" options={kindOptions} />
          <FileField name="file" label="File" kind="table" />
          {isFormFailure(actionData) && actionData.errors.sheet && (
            <TextField name="sheet" label="Sheet" />
          )}
          <SubmitButton>Read the file</SubmitButton>
        </ActionForm>
        <Panel title="What a file needs">
          <dl className="grid gap-2">
            {Object.values(kinds).map(({ label, needs }) => (
              <div key={label}>
                <dt className="font-semibold">{label}</dt>
                <dd className="text-quiet">{needs}</dd>
              </div>
            ))}
          </dl>
        </Panel>
      </div>
      {imports.total > 0 && <h2 className="mt-8 mb-3 text-title">Earlier imports</h2>}
      <DataTable
        caption="Earlier imports"
        data={imports}
        empty={null}
        columns={[
          {
            header: "File",
            cell: ({ id, fileName }) => (
              <Link to={`${importsPath}/${id}`} className="link">
                {fileName}
              </Link>
            ),
          },
          { header: "Holds", cell: ({ kind }) => kinds[kind].label },
          {
            header: "Started",
            cell: ({ createdAt }) => <Instant value={createdAt} as="dateTime" />,
          },
          {
            header: "Added",
            cell: ({ isWritten, counts, totalRows }) =>
              `${formatCount(isWritten ? counts.new : 0)} of ${formatCount(totalRows)}`,
          },
          { header: "Status", cell: statusOf },
        ]}
      />
    </>
  );
}

function statusOf({ step, hasFailed, isInterrupted, isWritten }: ImportState) {
  if (hasFailed || isInterrupted) return <Badge tone="danger">Interrupted</Badge>;
  if (step === "done") return <Badge tone="success">Done</Badge>;
  if (step === "closed") return <Badge tone="neutral">{isWritten ? "Stopped" : "Discarded"}</Badge>;
  if (step === "mapping" || step === "checked")
    return <Badge tone="warning">Waiting for you</Badge>;
  return <Badge>{isWritten ? "Importing" : "Checking"}</Badge>;
}
