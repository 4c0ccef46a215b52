import { redirect, useSearchParams } from "react-router";
import { intent, load, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { ConfirmButton } from "~/ui/form/confirm-button";
import { getImport } from "~/workflows/imports/get-import.server";
import {
  checkImport,
  closeImport,
  retryImport,
  runImport,
} from "~/workflows/imports/steer-import.server";
import type { Route } from "./+types/import";
import { DryRun } from "./dry-run";
import { MappingForm } from "./mapping-form";
import { Outcome } from "./outcome";
import { Progress } from "./progress";
import { counted, importsPath } from "./wording";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export const loader = (args: Route.LoaderArgs) => load(args, getImport);

const toImport = ({ id }: { id: number }) => redirect(`${importsPath}/${id}`, 303);
export const action = (args: Route.ActionArgs) =>
  submitOneOf(args, {
    check: intent(checkImport, toImport),
    run: intent(runImport, toImport),
    retry: intent(retryImport, toImport),
    close: intent(closeImport, toImport),
  });

export default function Import({ loaderData: job }: Route.ComponentProps) {
  const [searchParams] = useSearchParams();
  const step = job.step === "checked" && searchParams.has("mapping") ? "mapping" : job.step;
  const isOver = step === "done" || step === "closed";
  const facts = [
    job.fileName,
    job.sheet && `sheet “${job.sheet}”`,
    counted(job.totalRows, "row"),
    !job.isUpload && "from the command line",
  ];
  return (
    <div className="max-w-4xl">
      <AreaHeading
        title={`Import ${job.kind}`}
        lead={<span className="wrap-anywhere">{facts.filter(Boolean).join(" · ")}</span>}
        back={{ to: importsPath, label: "Import" }}
      >
        {!isOver && (
          <ConfirmButton
            intent="close"
            label={job.isWritten ? "Stop" : "Discard"}
            question={job.isWritten ? "Stop this import?" : "Discard this import?"}
            className="button-outline"
          >
            {job.isWritten
              ? "What it has added stays. Importing the same file again adds the rest."
              : "The file is removed, and nothing is written."}
          </ConfirmButton>
        )}
      </AreaHeading>
      {step === "mapping" && <MappingForm job={job} />}
      {(step === "checking" || step === "writing") && <Progress job={job} />}
      {step === "checked" && <DryRun job={job} />}
      {isOver && <Outcome job={job} />}
    </div>
  );
}
