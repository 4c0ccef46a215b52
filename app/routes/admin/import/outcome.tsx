import { Link } from "react-router";
import { formatCount } from "~/lib/money";
import { Notice } from "~/ui/notice";
import type { ImportDetails } from "~/workflows/imports/get-import.server";
import { RowTable } from "./row-table";
import { importsPath, kinds, rowsDone, writtenSoFar } from "./wording";

export function Outcome({ job }: { job: ImportDetails }) {
  const isDone = job.step === "done";
  const stopped = `Stopped after ${formatCount(rowsDone(job))} rows. Importing the same file again adds the rest.`;
  return (
    <div className="grid grid-cols-1 gap-5">
      <Notice tone={isDone ? "success" : "warning"}>
        {writtenSoFar(job)} {!isDone && job.isWritten && stopped}{" "}
        {job.isUpload && "The file has been removed."}
      </Notice>
      <div className="flex flex-wrap gap-2">
        {job.isWritten && (
          <Link to={kinds[job.kind].list} className="button">
            See the {job.kind}
          </Link>
        )}
        <Link to={importsPath} className="button-outline">
          Import another file
        </Link>
      </div>
      {job.rows.total > 0 && (
        <div>
          <h2 className="text-title">Skipped rows</h2>
          <p className="mb-3 text-quiet">
            Mend these and import the whole file again: only they are added. This list is kept for a
            day.
          </p>
          <RowTable job={job} caption="Skipped rows" />
        </div>
      )}
    </div>
  );
}
